import { useState } from "preact/hooks";
import { setPrefs, themes, usePrefs } from "../browser/prefs";
import { linkTo } from "../browser/router";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { memo } from "../ui/memo";
import { LanguageSwitch } from "./LanguageSwitch";
import { t } from "./sentences";

/** The header's button, and the panel of remembered settings that it opens. */
export const Preferences = memo(() => {
  const [open, setOpen] = useState(false);
  const prefs = usePrefs();
  return (
    <>
      <button
        type="button"
        class="quiet"
        aria-label={t.settings}
        title={t.settings}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M3 7h9m6 0h3M3 17h3m6 0h9" />
          <circle cx="15" cy="7" r="3" />
          <circle cx="9" cy="17" r="3" />
        </svg>
      </button>
      {open && (
        <Dialog title={t.settings} onClose={() => setOpen(false)}>
          <LanguageSwitch />
          <Choice
            label={t.theme}
            options={themes.map((value) => ({ value, label: t.themes[value] }))}
            value={prefs.theme}
            onChange={(theme) => setPrefs({ theme })}
          />
          <Switch label={t.sound} on={!prefs.muted} onChange={(on) => setPrefs({ muted: !on })}>
            {t.soundHelp}
          </Switch>
          <Switch label={t.zen} on={prefs.zen} onChange={(zen) => setPrefs({ zen })}>
            {t.zenHelp}
          </Switch>
          <Switch label={t.tapCycle} on={prefs.tapCycle} onChange={(tapCycle) => setPrefs({ tapCycle })}>
            {t.tapCycleHelp}
          </Switch>
          <Switch label={t.crosshair} on={prefs.crosshair} onChange={(crosshair) => setPrefs({ crosshair })}>
            {t.crosshairHelp}
          </Switch>
          <a class="note" {...linkTo("/privacy")}>
            {t.privacy}
          </a>
        </Dialog>
      )}
    </>
  );
});

function Switch(props: { label: string; on: boolean; onChange(on: boolean): void; children: string }) {
  return (
    <label class="switch">
      <span>
        {props.label} <small>{props.children}</small>
      </span>
      <input
        type="checkbox"
        checked={props.on}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
