import { parsePrefs } from "../src/browser/prefs";
import { kinds } from "../src/kinds";
import { statedShape } from "../src/puzzlefile/shape";
import { validSettings, withPuzzle } from "../src/setup/settings";
import { defaultLimit, fittingLimit } from "../src/setup/timeLimit";
import { expect, test } from "./support/fixtures";

test("a big board gets a longer limit, in whatever form it is pasted", () => {
  const limits = {
    "see https://puzz.link/p?heyawake/36/20/abc.": 7200,
    "p.html%3Fshikaku%2F18%2F10%2Fa": 3600,
    "19x19:a2b": 3600,
    '{"height": 12,\n"width":12}': 1200,
    "pzprv3\nshikaku\n25\n20\n. .": 7200,
    [`Title\n${",,5,,,,,,,,,,,,\n".repeat(15)}`]: 3600,
    [`size 10\nproblem\n${"- 2 - - - - - - - -\n".repeat(10)}areas\n${"a a b b c c d d e e\n".repeat(10)}`]: 1200,
    ["..5..".repeat(5).concat("\n").repeat(25)]: 7200,
    "no puzzle": undefined,
  };
  for (const [text, limit] of Object.entries(limits)) {
    const shape = statedShape(text);
    expect(shape && fittingLimit(shape), text).toBe(limit);
  }
});

test("the difficulty and the time limit follow the puzzle, unless the host chose the limit", () => {
  const kind = { name: kinds[0].name, title: "", minSize: 5, maxSize: 20, defaultSize: 7, minExpertSize: 8 };
  const usual = validSettings({ difficulty: "expert" }, [kind]);
  expect(usual).toMatchObject({ size: 7, difficulty: "hard", limitSeconds: 1200 });
  const largest = withPuzzle(usual, { size: 20, difficulty: "expert" }, kind);
  expect(largest).toMatchObject({ difficulty: "expert", limitSeconds: 7200 });
  expect(withPuzzle(largest, { size: 7 }, kind)).toEqual(usual);
  expect(withPuzzle({ ...usual, limitSeconds: 300 }, { size: 20 }, kind).limitSeconds).toBe(300);
});

test("whatever was stored, the settings are valid", () => {
  const serverKinds = [{ name: kinds[0].name, title: "", minSize: 5, maxSize: 10, defaultSize: 7 }];
  for (const stored of [
    undefined,
    3,
    "x",
    [],
    { kind: "gone", size: 99, difficulty: 1, limitSeconds: "5", theme: "sepia", zen: 1 },
  ]) {
    expect(validSettings(stored, serverKinds)).toEqual({
      kind: kinds[0].name,
      size: 7,
      difficulty: "easy",
      untimed: false,
      limitSeconds: 1200,
      hideBoards: false,
      hintSeconds: 0,
      bestOf: 0,
      listed: false,
    });
    expect(parsePrefs(stored)).toMatchObject({ theme: "system", zen: false });
  }
});

test("the form proposes the time limit that the server would give", async ({ rival }) => {
  const ada = await rival("Ada");
  for (const size of [12, 13]) {
    for (const difficulty of ["hard", "expert"]) {
      const { code } = await ada.post("/rooms", { kind: kinds[0].name, size, difficulty });
      await ada.join(code);
      expect(ada.state?.settings.limitSeconds).toBe(defaultLimit({ size, difficulty }));
    }
  }
});
