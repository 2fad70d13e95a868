import { useLayoutEffect, useState } from "preact/hooks";
import { explain } from "../api/errors";
import { ApiError } from "../api/request";
import { identify } from "../api/session";
import { useReply } from "../api/useReply";
import { linkTo } from "../browser/router";
import { Notice } from "../site/Notices";
import { Shell } from "../site/Shell";
import { Challenge, raceable } from "./Ghost";
import { Review } from "./Review";
import { ranked } from "./timeline";
import { type Scene, useReplay } from "./useReplay";

/** A race's review or, with ?ghost=RUN, a challenge that keeps the puzzle hidden. */
export function ReplayPage({ id }: { id: string }) {
  const { scene, failure, retry } = useReplay(id);
  const ghost = useGhost();
  // The viewer's own run opens first. A viewer who cannot be identified still gets the replay.
  const { reply: viewer, error: anonymous } = useReply("viewer", identify);
  return (
    <Shell title={ghost === null ? "Replay" : "Challenge"}>
      {scene && (viewer || anonymous) ? (
        screen(scene, ghost, viewer?.id)
      ) : failure ? (
        refusal(failure, retry)
      ) : (
        <p class="note replay-wait" role="status">
          Loading…
        </p>
      )}
    </Shell>
  );
}

function useGhost(): string | null {
  const [, setSearch] = useState(location.search);
  useLayoutEffect(() => {
    const follow = () => setSearch(location.search);
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return new URLSearchParams(location.search).get("ghost");
}

function screen(scene: Scene, ghost: string | null, viewer?: string) {
  const { replay } = scene;
  if (ghost === null) {
    const first = replay.runs.find((run) => !run.bot && run.player.id === viewer) ?? ranked(replay)[0];
    if (first) return <Review key={replay.id} scene={scene} first={first} />;
    return (
      <Notice sign="0" title="Nobody raced" text="Everyone left before the puzzle was revealed.">
        {home}
      </Notice>
    );
  }
  const run = /^\d+$/.test(ghost) ? replay.runs[Number(ghost)] : undefined;
  if (run && raceable(run)) return <Challenge scene={scene} run={run} />;
  return (
    <Notice
      sign="?"
      title="No such ghost"
      text="This link names no run that solved the puzzle. Ask for it again, or watch the replay, which shows the puzzle."
    >
      <a class="button" {...linkTo(`/replay/${replay.id}`)}>
        Watch the replay
      </a>
    </Notice>
  );
}

const home = (
  <a class="button primary" {...linkTo("/")}>
    Set up a race
  </a>
);

function refusal(failure: unknown, retry: () => void) {
  switch (failure instanceof ApiError && failure.code) {
    case "no_replay":
    case "not_found":
      return (
        <Notice sign="?" title="No such replay" text="The link may be cut short, or the replay has expired.">
          {home}
        </Notice>
      );
    case "spoiler":
      return (
        <Notice
          sign="!"
          title="No spoilers"
          text="This is one of today’s daily puzzles. The link opens once you have finished it yourself, or when the day ends at 00:00 UTC."
        >
          <a class="button primary" {...linkTo("/daily")}>
            Play today’s daily
          </a>
        </Notice>
      );
    default:
      return (
        <Notice sign="…" title="The replay did not load" text={explain(failure)}>
          <button type="button" class="primary" onClick={retry}>
            Try again
          </button>
        </Notice>
      );
  }
}
