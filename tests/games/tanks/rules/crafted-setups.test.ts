/** A replay carries its own level and tuning, so anything that the schema lets in must be playable. */

import fc from "fast-check";
import { expect, test } from "vitest";
import { coOp as tanks } from "../../../../src/games/tanks/rules/co-op.ts";
import { LiveSession } from "../../../../src/worker/core/live-session.ts";
import { parseReplay } from "../../../../src/worker/core/recording.ts";
import { verify } from "../../../../src/worker/core/verify.ts";
import { accepted, configFor, mashButtons, problemsOf } from "../../../worker/rounds.ts";
import { overlapping } from "./referee.ts";
import { levelOf } from "./scene.ts";

const MAP = levelOf(`
  B..B..B
  .#@.~#.
  ..=%=..
  .~###@.
  .1#E#2.`);

function soundSetup() {
  return structuredClone(tanks.prepare({ level: 1, players: 2, difficulty: "normal", map: MAP }));
}

function pathsIn(value, path = []) {
  if (typeof value !== "object") return [path];
  return Object.keys(value).flatMap((key) => [
    [...path, key],
    ...pathsIn(value[key], [...path, key]),
  ]);
}

function withValue(setup, path, value) {
  const copy = structuredClone(setup);
  path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = value;
  return copy;
}

const start = (setup) => LiveSession.start(tanks, { ...configFor("tanks", soundSetup()), setup });

/** Plays, checking every tick, and then verifies the replay. */
function expectPlayable(setup, seconds) {
  const session = accepted(start(setup));
  for (const actions of mashButtons("tanks", { players: 2 }, seconds * 60, 1)) {
    session.advance(1, actions);
    if (overlapping(session.run.state).length > 0) throw new Error("A tank overlaps");
  }
  // A NaN or an infinity anywhere would come back as null.
  expect(JSON.parse(JSON.stringify(session.run.state))).toEqual(session.run.state);
  accepted(verify(accepted(parseReplay(tanks, session.replay()))));
}

const PATHS = [...new Map(pathsIn(soundSetup()).map((path) => [String(path), path])).values()];
const NUMBERS = [
  0, 1e-9, 0.1, 0.25, 0.5, 1, 2, 4, 5, 8, 15, 30, 99, 100, 128, 200, 600, 1e5, 999_999,
];
const RUBBISH = [-1, 1e300, Number.NaN, Number.POSITIVE_INFINITY, null, undefined, "x".repeat(99)];

test("rubbish anywhere in a setup is refused, and the field is named", () => {
  for (const path of PATHS) {
    for (const value of RUBBISH) {
      const [problem] = problemsOf(start(withValue(soundSetup(), path, value)));
      const isNewer = path[0] === "rules" && value > 1;
      const expected = isNewer
        ? { code: "newer-rules" }
        : { field: expect.stringContaining(`setup.${path[0]}`) };
      expect(problem, `${path.join(".")} = ${value}`).toMatchObject(expected);
    }
  }
});

test("each number of a setup is playable at the least and the most that is accepted", () => {
  for (const path of PATHS) {
    const setups = NUMBERS.map((value) => withValue(soundSetup(), path, value));
    const allowed = setups.filter((setup) => start(setup).ok);
    for (const setup of new Set([allowed[0], allowed.at(-1)])) if (setup) expectPlayable(setup, 3);
  }
});

test("whatever mixture of changes is accepted neither throws nor hangs", () => {
  const values = fc.oneof(
    fc.constantFrom(...NUMBERS),
    fc.double({ min: -1, max: 10 }),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const changes = fc.array(fc.tuple(fc.constantFrom(...PATHS), values), {
    minLength: 80,
    maxLength: 160,
  });
  const property = fc.property(changes, (list) => {
    let setup = soundSetup();
    for (const [path, value] of list) {
      const exists = path.reduce((parent, key) => parent?.[key], setup) !== undefined;
      const changed = exists && withValue(setup, path, value);
      if (changed && start(changed).ok) setup = changed;
    }
    expectPlayable(setup, 15);
  });
  fc.assert(property, { seed: 1, numRuns: 25, endOnFailure: true });
});

test("the largest field is playable with the biggest, most restless crowd", () => {
  const rows = ["B".repeat(128), ...Array(126).fill(".".repeat(128)), "1E2".padEnd(128, ".")];
  const setup = { ...soundSetup(), map: levelOf(rows.join("\n"), { fast: 200 }) };
  Object.assign(setup.tuning, { appearing: 0, reload: 0, enemySpeedFactor: 2, enemyFireFactor: 4 });
  Object.assign(setup.tuning.spawning, {
    onField: 8,
    extraPerPartner: 4,
    interval: 0,
    shortest: 0,
  });
  Object.assign(setup.tuning.mind, { patience: 0, hesitation: 0 });
  expectPlayable(setup, 3);
});

test.each([
  ["spawning.onField", 9],
  ["spawning.extraPerPartner", 5],
  ["bonuses.lasts", 16],
  ["tiers.0.speed", 6],
])("%s of %i, which would make ticks slow, is refused", (field, value) => {
  const setup = withValue(soundSetup(), ["tuning", ...field.split(".")], value);
  expect(problemsOf(start(setup))).toMatchObject([{ field: `setup.tuning.${field}` }]);
});

test("the tuning that is fitted to a map of any size is accepted", () => {
  for (let side = 5; side <= 128; side++) {
    const empty = ".".repeat(side);
    const rows = ["B".padEnd(side, "."), ...Array(side - 2).fill(empty), "1E2".padEnd(side, ".")];
    const map = levelOf(rows.join("\n"), { basic: 200 });
    accepted(start(tanks.prepare({ level: 1, players: 2, difficulty: "hard", map })));
  }
});
