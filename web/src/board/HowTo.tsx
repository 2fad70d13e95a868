import { usePointer } from "../browser/usePointer";
import type { Kind, Tool } from "../game/kind";
import { t } from "./sentences";

interface Props {
  kind: Kind;
  tool: Tool;
  inTrial: boolean;
  /** The keyboard was used last. */
  keyed: boolean;
}

/** A line of help, for when the remarks have nothing else to say. */
export function HowTo({ kind, tool, inTrial, keyed }: Props) {
  const pointer = usePointer();
  const help = tool.help ?? { ...kind.howTo, keys: kind.keyHelp };
  const toolHelp = help[keyed ? "keys" : pointer];
  if (!inTrial) return <p>{toolHelp}</p>;
  const trialHelp = keyed ? t.trialKeyHelp : t.trialHelp;
  return (
    <p>
      <strong class="trial-note">{t.inTrial}</strong> {tool.help ? toolHelp : trialHelp}
    </p>
  );
}
