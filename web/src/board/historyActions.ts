import { applyMove, type Play, redoMoves, undoMoves } from "../game/play";
import type { Move } from "../game/rules";
import { t } from "./sentences";
import type { Actions } from "./shortcuts";

interface Context {
  play: Play;
  /** Trials may be used. */
  trials: boolean;
  onMoves(moves: Move[]): void;
  /** What a screen reader was told last. */
  spoken: string;
  speak(text: string): void;
}

/** Undo, redo, reset and the trial's actions. One that would change nothing is absent. */
export function historyActions({ play, trials, onMoves, spoken, speak }: Context): Actions {
  const history = (moves: Move[], done: { first: string; again: string }) => {
    if (moves.length === 0) return undefined;
    return () => {
      onMoves(moves);
      const text = spoken === done.first ? done.again : done.first;
      const { base } = moves.reduce((now, move) => applyMove(now, move), play);
      if (!base === !play.base) speak(text);
      else speak(base ? t.nowInTrial(text) : t.nowOutOfTrial(text));
    };
  };
  const trialMove = (op: string, done: string) => () => {
    onMoves([{ op }]);
    speak(done);
  };
  const nothingToReset = play.rules.blank(play.board) && !play.base;
  const always = {
    undo: history(undoMoves(play), t.undone),
    redo: history(redoMoves(play), t.redone),
    reset: history(nothingToReset ? [] : [{ op: "reset" }], t.cleared),
  };
  if (!trials) return always;
  if (!play.base) return { ...always, trial: trialMove("begin", t.trialBegun) };
  return {
    ...always,
    trial: trialMove("keep", t.trialKept),
    discard: trialMove("discard", t.trialDiscarded),
  };
}
