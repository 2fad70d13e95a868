import { runningMatches } from "../event-feed/matches";
import type { Event, Round } from "../wire";
import { matchTitle } from "./Finals";
import { t } from "./sentences";
import type { HeatChoice } from "./useHeats";

interface Props {
  event: Event;
  round: Round;
  choice: HeatChoice;
  onChange(choice: HeatChoice): void;
}

/** Chooses whose boards show beside the lanes. */
export function HeatPicker({ event, round, choice, onChange }: Props) {
  const matches = runningMatches(event);
  const heats = round.heats.map(({ room }, heat) => {
    const match = matches.find((each) => each.heat?.room === room);
    return { value: heat, label: match ? matchTitle(match) : t.heat(heat + 1) };
  });
  const several = heats.length > 1;
  const automatic = round.stage ? t.allMatches : t.leadersHeat;
  const options: { value: HeatChoice; label: string }[] = [
    { value: "auto", label: several ? automatic : t.showBoards },
    ...(several ? heats : []),
    { value: "none", label: t.noBoards },
  ];
  return (
    <select
      aria-label={t.boards}
      value={choice}
      onChange={(change) => onChange(options[change.currentTarget.selectedIndex]?.value ?? "auto")}
    >
      {options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}
