import { Shell } from "../site/Shell";
import { CodeForm } from "./CodeForm";
import { t } from "./sentences";

/** The address on a projector leads here: a page with nothing to do but type the code. */
export function JoinPage() {
  return (
    <Shell title={t.typeCode}>
      <main class="join-page">
        <h1>{t.typeCode}</h1>
        <p class="note">{t.typeCodeHelp}</p>
        <CodeForm alone />
      </main>
    </Shell>
  );
}
