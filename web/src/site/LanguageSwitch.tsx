import { useState } from "preact/hooks";
import { chooseLanguage, offeredLanguages, pendingLanguage, reloadWouldLoseWork } from "../browser/languages";
import { language } from "../text/language";
import { t } from "./sentences";

/** Buttons and not radio buttons, because an arrow key would reload the page at each language that it passed. */
export function LanguageSwitch() {
  const [pending, setPending] = useState(pendingLanguage);
  const [refused, setRefused] = useState(false);
  const choose = (tag: string) => {
    setRefused(!chooseLanguage(tag));
    if (pendingLanguage() && !reloadWouldLoseWork()) location.reload();
    else setPending(pendingLanguage());
  };
  return (
    <fieldset class="choice languages">
      <legend>{t.language}</legend>
      <div>
        {offeredLanguages().map(([tag, name]) => (
          <button
            key={tag}
            type="button"
            lang={tag}
            translate={false}
            aria-pressed={tag === (pending ?? language)}
            onClick={() => choose(tag)}
          >
            {name}
          </button>
        ))}
      </div>
      <p role="status" class="note">
        {refused ? t.languageNeedsCookies : pending && t.languageWaits}
      </p>
      {pending && (
        <button type="button" onClick={() => location.reload()}>
          {t.changeLanguageNow}
        </button>
      )}
    </fieldset>
  );
}
