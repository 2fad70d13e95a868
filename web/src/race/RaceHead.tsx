import { summary } from "../kinds/titles";
import { modeOf } from "../modes";
import { Stakes } from "../modes/Stakes";
import type { RoomProps } from "../room/props";
import { Icon } from "../ui/Icon";
import { memo } from "../ui/memo";
import { Clock } from "./Clock";
import { GiveUp } from "./GiveUp";
import { t } from "./sentences";

interface Props extends RoomProps {
  /** A sprint's score changes with the puzzle, and with no new state. */
  puzzleIndex?: number;
  zen: boolean;
  solved: boolean;
  onZen(): void;
}

/** The heading, the clock and the buttons beside them. A move leaves them as they are, unless it solves the puzzle. */
export const RaceHead = memo(({ room, state, zen, solved, onZen }: Props) => {
  const { me } = room;
  const { OwnScore } = modeOf(state);
  return (
    <div class="race-head">
      <h1>
        {summary(state.settings, state.imported)} <Stakes state={state} />
      </h1>
      <Clock
        revealAt={room.revealAt}
        settings={state.settings}
        penaltyMs={me?.penaltyMs}
        stoppedMs={me?.status === "solved" ? me.ms - me.penaltyMs : undefined}
      />
      {OwnScore && <OwnScore room={room} state={state} />}
      {/* For a phone, which has no room for the heading. */}
      {modeOf(state).rated && (
        <span class="brief" aria-hidden="true">
          <Stakes state={state} />
        </span>
      )}
      <button
        type="button"
        class="quiet zen-switch"
        title={t.zenWithKey}
        aria-keyshortcuts="Z"
        onClick={onZen}
      >
        <Icon name="zen" />
        <span>{zen ? t.leaveZen : t.zen}</span>
      </button>
      <GiveUp
        state={state}
        disabled={solved}
        onConfirm={() => room.send({ type: "giveup", race: state.race })}
      />
    </div>
  );
});
