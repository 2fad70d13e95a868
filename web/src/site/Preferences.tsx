import { useState } from "preact/hooks";
import { setPrefs, themes, usePrefs } from "../browser/prefs";
import { capital } from "../text/format";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { memo } from "../ui/memo";

/** The header's button, and the panel of remembered settings that it opens. */
export const Preferences = memo(() => {
  const [open, setOpen] = useState(false);
  const prefs = usePrefs();
  return (
    <>
      <button
        type="button"
        class="quiet"
        aria-label="Settings"
        title="Settings"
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
        <Dialog title="Settings" onClose={() => setOpen(false)}>
          <Choice
            label="Theme"
            options={themes.map((value) => ({ value, label: capital(value) }))}
            value={prefs.theme}
            onChange={(theme) => setPrefs({ theme })}
          />
          <Switch label="Sound" on={!prefs.muted} onChange={(on) => setPrefs({ muted: !on })}>
            Moves, the countdown and the finish.
          </Switch>
          <Switch label="Zen mode" on={prefs.zen} onChange={(zen) => setPrefs({ zen })}>
            No clock and no rivals while you solve.
          </Switch>
          <Switch label="Tap cycle" on={prefs.tapCycle} onChange={(tapCycle) => setPrefs({ tapCycle })}>
            In shading puzzles, a tap goes black, dot, white.
          </Switch>
          <Switch
            label="Row and column highlight"
            on={prefs.crosshair}
            onChange={(crosshair) => setPrefs({ crosshair })}
          >
            Makes the selected cell easier to find.
          </Switch>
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
