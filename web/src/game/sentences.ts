export const t = {
  atCell: (row: number, column: number, text: string) => `Row ${row}, column ${column}: ${text}`,
};
