import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useSize } from "../browser/useSize";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { LinkRow } from "../ui/LinkRow";
import { OverlayCanvas } from "./OverlayPage";
import {
  BACKGROUNDS,
  defaultOptions,
  MOST_ROWS,
  type OverlayOptions,
  overlayQuery,
  THEMES,
} from "./overlayOptions";
import { t } from "./sentences";

type Part = "clock" | "boards" | "score";

interface Props {
  /** The page whose overlay this is, such as "/tv". */
  path: string;
  /** What the overlay shows with these options, without its page. */
  preview(options: OverlayOptions): ComponentChildren;
  /** The parts that this overlay has, and that can be switched off. Default: all. */
  parts?: Part[];
  /** Goes above the preview. */
  children?: ComponentChildren;
}

const ROW_CHOICES = [2, 4, defaultOptions.rows, 12, MOST_ROWS];
/** The width in pixels of the stream that the preview imitates. */
const STREAM_WIDTH = 1280;

/** A button that opens the overlay's options, with a live preview and the address to copy. */
export function OverlayOffer(props: Props) {
  const [open, setOpen] = useState(false);
  const [options, setOptions] = useState(defaultOptions);
  return (
    <>
      <button type="button" class="quiet overlay-offer" title={t.overlay.title} onClick={() => setOpen(true)}>
        <Icon name="screen" />
        <span>{t.overlay.title}</span>
      </button>
      {open && (
        <OverlayDialog {...props} options={options} onChange={setOptions} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

type DialogProps = Props & {
  options: OverlayOptions;
  onChange(options: OverlayOptions): void;
  onClose(): void;
};

function OverlayDialog(props: DialogProps) {
  const { options, parts = ["clock", "boards", "score"] } = props;
  const change = (changed: Partial<OverlayOptions>) => props.onChange({ ...options, ...changed });
  const [frame, { width }] = useSize<HTMLDivElement>();
  return (
    <Dialog title={t.overlay.title} onClose={props.onClose}>
      {props.children}
      <div class="overlay-setup">
        <div ref={frame} class="overlay-preview" role="img" aria-label={t.overlay.preview}>
          <div aria-hidden="true" style={{ width: `${STREAM_WIDTH}px`, scale: String(width / STREAM_WIDTH) }}>
            <OverlayCanvas options={options}>{props.preview(options)}</OverlayCanvas>
          </div>
        </div>
        <div class="overlay-options">
          <Choice
            label={t.overlay.rows}
            options={ROW_CHOICES.map((value) => ({ value, label: String(value) }))}
            value={options.rows}
            onChange={(rows) => change({ rows })}
          />
          <Choice
            label={t.overlay.theme}
            options={THEMES.map((value) => ({ value, label: t.overlay.themes[value] }))}
            value={options.theme}
            onChange={(theme) => change({ theme })}
          />
          <Choice
            label={t.overlay.background}
            options={BACKGROUNDS.map((value) => ({ value, label: t.overlay.backgrounds[value] }))}
            value={options.background}
            onChange={(background) => change({ background })}
          />
          <fieldset class="overlay-parts">
            <legend>{t.overlay.show}</legend>
            {parts.map((part) => (
              <label key={part}>
                <input
                  type="checkbox"
                  checked={options[part]}
                  onChange={(event) => change({ [part]: event.currentTarget.checked })}
                />
                {t.overlay.parts[part]}
              </label>
            ))}
          </fieldset>
        </div>
      </div>
      <p class="note">{t.overlay.howTo}</p>
      <LinkRow label={t.overlay.address} url={location.origin + props.path + overlayQuery(options)} />
    </Dialog>
  );
}
