import { useState } from "preact/hooks";
import type { Kind } from "../game/kind";
import { applyMove, newPlay } from "../game/play";
import type { Move, Puzzle } from "../game/rules";
import { PlayArea } from "./PlayArea";

/** A board to play with no server. It starts afresh when given another puzzle. */
export function TryBoard({ kind, puzzle }: { kind: Kind; puzzle: Puzzle }) {
  return <Attempt key={kind.name + JSON.stringify(puzzle)} kind={kind} puzzle={puzzle} />;
}

function Attempt({ kind, puzzle }: { kind: Kind; puzzle: Puzzle }) {
  const fresh = () => newPlay(kind.rules, puzzle);
  const [play, setPlay] = useState(fresh);
  const onMoves = (moves: Move[]) =>
    setPlay(moves.reduce((now, move, i) => applyMove(now, move, i > 0), play));
  return (
    <PlayArea
      class="try-board"
      kind={kind}
      play={play}
      onMoves={onMoves}
      onAgain={() => setPlay(fresh)}
      solverTools
    />
  );
}
