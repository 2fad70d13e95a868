import { ApiError, explain } from "../api/errors";
import { retryFailed } from "../api/retry";
import { identify } from "../api/session";
import { useReply } from "../api/useReply";
import { linkTo, useSearchParam } from "../browser/router";
import { modeOf } from "../modes";
import { Notice, SetUpRace } from "../site/Notices";
import { Shell } from "../site/Shell";
import { Challenge } from "./Challenge";
import { raceable } from "./RaceGhost";
import { Review } from "./Review";
import { SprintReview } from "./SprintReview";
import { t } from "./sentences";
import { ranked } from "./timeline";
import { type Scene, useReplay } from "./useReplay";

/** A race's review or, with ?ghost=RUN, a challenge that keeps the puzzle hidden. */
export function ReplayPage({ id }: { id: string }) {
  const { scene, failure } = useReplay(id);
  const ghost = useSearchParam("ghost");
  const named = useSearchParam("player");
  // The run of the named player opens first, or else the viewer's own.
  // A viewer who cannot be identified still gets the replay.
  const { reply: viewer, error: anonymous } = useReply("viewer", identify);
  const ReplayLink = scene && modeOf(scene.replay).ReplayLink;
  return (
    <Shell title={ghost === null ? t.replay : t.challenge}>
      {scene && ReplayLink && <ReplayLink replay={scene.replay} />}
      {scene && (viewer || anonymous) ? (
        screen(scene, ghost, named ?? viewer?.id)
      ) : failure ? (
        refusal(failure)
      ) : (
        <p class="note replay-wait" role="status">
          {t.loading}
        </p>
      )}
    </Shell>
  );
}

function screen(scene: Scene, ghost: string | null, player?: string) {
  const { replay } = scene;
  if (ghost === null) {
    const first = replay.runs.find((run) => !run.bot && run.player.id === player) ?? ranked(replay)[0];
    if (first?.tally) return <SprintReview key={replay.id} scene={scene} first={first} />;
    if (first) return <Review key={replay.id} scene={scene} first={first} />;
    return (
      <Notice sign="0" title={t.nobodyRaced} text={t.nobodyRacedText}>
        <SetUpRace />
      </Notice>
    );
  }
  const run = /^\d+$/.test(ghost) ? replay.runs[Number(ghost)] : undefined;
  if (run && raceable(run)) return <Challenge scene={scene} run={run} />;
  return (
    <Notice sign="?" title={t.noSuchGhost} text={t.noSuchGhostText}>
      <a class="button" {...linkTo(`/replay/${replay.id}`)}>
        {t.watchReplay}
      </a>
    </Notice>
  );
}

function refusal(failure: unknown) {
  // An event's round ends in a moment, so that refusal is one to try again.
  const lasting = failure instanceof ApiError && failure.reason !== "round_not_over";
  switch (lasting && failure.code) {
    case "no_replay":
    case "not_found":
      return (
        <Notice sign="?" title={t.noSuchReplay} text={t.noSuchReplayText}>
          <button type="button" onClick={retryFailed}>
            {t.tryAgain}
          </button>
          <SetUpRace />
        </Notice>
      );
    case "spoiler":
      return (
        <Notice sign="!" title={t.spoiler} text={t.spoilerText}>
          <a class="button primary" {...linkTo("/daily")}>
            {t.playDaily}
          </a>
        </Notice>
      );
    default:
      return (
        <Notice sign="…" title={t.notLoaded} text={explain(failure)}>
          <button type="button" class="primary" onClick={retryFailed}>
            {t.tryAgain}
          </button>
        </Notice>
      );
  }
}
