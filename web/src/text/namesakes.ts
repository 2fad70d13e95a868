// Names are not unique. Where several people in one list have the same name, each is shown with a short tag.

import { isProgram } from "./programs";
import { t } from "./sentences";

/** Someone as a list shows them. Only a namesake has a tag. */
export interface Named {
  id?: string;
  name: string;
  tag?: string;
}

interface Person {
  id: string;
  name: string;
}

/** No two of these look or sound much alike. */
const tagLetters = "ACDEFHJKMNPRTWXY3479";
const shortestTag = 2;
const longestTag = 7;

/**
 * Returns a function that adds a tag, such as "#K7", to those of `people` who share a name.
 * A tag comes from the id, so a person has the same one in a room, its replay and a leaderboard.
 */
export function namesakeTagger(people: Person[]): <T extends Person>(person: T) => T & Named {
  const idsByName = new Map<string, Set<string>>();
  for (const { id, name } of people) {
    const key = comparable(name);
    idsByName.set(key, (idsByName.get(key) ?? new Set<string>()).add(id));
  }
  const tags = new Map<string, string>();
  for (const ids of idsByName.values()) {
    if (ids.size < 2) continue;
    const length = distinctLength([...ids]);
    for (const id of ids) tags.set(id, tagFor(id, length));
  }
  return (person) => (tags.has(person.id) ? { ...person, tag: tags.get(person.id) } : person);
}

/** A name with its tag, for a sentence or a label. A program's says that it is a bot. */
export function fullName(who: Named): string {
  const tagged = who.tag ? `${who.name} ${who.tag}` : who.name;
  return isProgram(who) ? t.program(tagged) : tagged;
}

/** Ignores what a listener would not hear, and an ending that imitates a tag. */
function comparable(name: string): string {
  const plain = name.normalize("NFKC").toLowerCase();
  return plain.replace(/(\s*#\w+)+$/, "");
}

function distinctLength(ids: string[]): number {
  for (let length = shortestTag; length < longestTag; length++) {
    const tags = new Set(ids.map((id) => tagFor(id, length)));
    if (tags.size === ids.length) return length;
  }
  return longestTag;
}

function tagFor(id: string, length: number): string {
  let hash = 0;
  for (const letter of id) hash = Math.imul(hash ^ letter.charCodeAt(0), 16_777_619) >>> 0;
  let tag = "#";
  for (let i = 0; i < length; i++) {
    tag += tagLetters[hash % tagLetters.length];
    hash = Math.floor(hash / tagLetters.length);
  }
  return tag;
}
