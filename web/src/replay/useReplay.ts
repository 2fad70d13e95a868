import { WordedError } from "../api/errors";
import { request } from "../api/request";
import { useReply } from "../api/useReply";
import type { Kind } from "../game/kind";
import type { Puzzle } from "../game/rules";
import { kindNamed } from "../kinds";
import { namesakeTagger } from "../text/namesakes";
import type { Replay, Run } from "../wire";
import { t } from "./sentences";

export interface Scene {
  replay: Replay;
  kind: Kind;
  puzzle: Puzzle;
}

/** Fetches a replay. With neither `scene` nor `failure`, it is on its way. */
export function useReplay(id: string) {
  const { reply, error } = useReply(id, () => fetchScene(id));
  return { scene: reply, failure: error };
}

async function fetchScene(id: string): Promise<Scene> {
  // The server solves the puzzle to review it, which for an imported one takes a while.
  const replay = await request<Replay>("GET", `/replays/${encodeURIComponent(id)}`, undefined, 30_000);
  const puzzle = replay.puzzle as Puzzle;
  const kind = kindNamed(puzzle.kind);
  if (!kind) throw new WordedError(t.unknownKind);
  return { replay: { ...replay, runs: tagNamesakes(replay.runs ?? []) }, kind, puzzle };
}

/** Gives a tag to each player who shares their name with another. */
function tagNamesakes(runs: Run[]): Run[] {
  // A bot has no id, so its position stands in.
  const identified = runs.map((run, i) => ({
    ...run,
    player: { ...run.player, id: run.player.id || `bot${i}` },
  }));
  const tagged = namesakeTagger(identified.map(({ player }) => player));
  return identified.map((run) => ({ ...run, player: tagged(run.player) }));
}
