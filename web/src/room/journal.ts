import { load, save } from "../browser/storage";
import type { Move } from "../game/rules";
import type { State } from "../wire";

/** One of a player's moves. Its number is its place in the journal, from 1. */
export interface Entry {
  move: Move;
  /** Made by the same gesture as the move before. */
  chained?: boolean;
  /** The puzzle of a sprint that it was made on, unless that is the first. */
  puzzleIndex?: number;
}

/** Identifies the journal of one player in one race. */
export interface JournalKey {
  /** The room, the race, the player and a partial hash of the puzzle. Every release looks a journal up by it. */
  seat: string;
  /**
   * A hash of the whole puzzle. If the store loses a race's start, the race begins again under the same
   * number with another puzzle, and the old moves must not be played on it.
   */
  puzzleHash: number;
}

/** A journal as it is kept in localStorage. The first release saved no `puzzleHash`. */
interface SavedJournal extends Partial<JournalKey> {
  entries: Entry[];
}

/** JSON with the keys of every object sorted, so that equal values give equal text. */
function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) => {
    if (typeof part !== "object" || part === null || Array.isArray(part)) return part;
    return Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

function hash(text: string): number {
  let sum = 0;
  for (const letter of text) sum = (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0;
  return sum;
}

export function journalKey({ code, race, you, puzzle }: State): JournalKey {
  const record = puzzle ?? {};
  // This leaves out nested keys, such as a Heyawake's clues. It must stay as the first release wrote it,
  // so that unsent moves are still found after an upgrade or a rollback.
  const partialJson = JSON.stringify(record, Object.keys(record).sort());
  return {
    seat: `${code}/${race}/${you.id}/${hash(partialJson)}`,
    puzzleHash: hash(canonicalJson(record)),
  };
}

export function sameJournal(saved: Partial<JournalKey>, key: JournalKey): boolean {
  return saved.seat === key.seat && (saved.puzzleHash === undefined || saved.puzzleHash === key.puzzleHash);
}

/** Keeps our moves if they carry on from those that the server has. Otherwise another tab has played. */
export function reconcile(ours: Entry[], stored: Move[]): Entry[] {
  const carriesOn = stored.every((move, i) => ours[i] && canonicalJson(ours[i].move) === canonicalJson(move));
  return carriesOn ? ours : stored.map((move) => ({ move }));
}

const storageKey = "journals";
const racesKept = 4;

/** The journals of this browser's latest races, newest first. */
function journals(): SavedJournal[] {
  const saved = load(storageKey);
  return Array.isArray(saved) ? saved.filter((journal) => Array.isArray(journal?.entries)) : [];
}

export function loadJournal(key: JournalKey): Entry[] {
  return journals().find((journal) => sameJournal(journal, key))?.entries ?? [];
}

export function saveJournal(key: JournalKey, entries: Entry[]): void {
  const others = journals().filter((journal) => journal.seat !== key.seat);
  save(storageKey, [{ ...key, entries }, ...others].slice(0, racesKept));
}

export function deleteJournals(): void {
  save(storageKey, []);
}
