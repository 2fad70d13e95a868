import { catalogue } from "../text/catalogue";

export const t = catalogue({
  atCell: (row: number, column: number, text: string) => `Row ${row}, column ${column}: ${text}`,
});
