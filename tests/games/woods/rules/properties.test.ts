/** What holds in any level under any tuning, whatever the players do. */

import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { BOARD_KINDS, TILE } from "../../../../src/games/woods/model/level.ts";
import { setupSchema } from "../../../../src/games/woods/model/setup.ts";
import { TYPE } from "../../../../src/games/woods/model/symbols.ts";
import { SOLID, tileAt } from "../../../../src/games/woods/model/terrain.ts";
import { createAutopilot } from "../../../../src/games/woods/rules/autopilot/autopilot.ts";
import woods from "../../../../src/games/woods/rules/index.ts";
import { Round, setupOf } from "./room.ts";

const [COLUMNS, ROWS] = [24, 14];
const exactly = (length, item) => fc.array(item, { minLength: length, maxLength: length });
const between = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((n) => n / 10);

const checksOf = (schema) => schema.pipe?.flatMap(checksOf) ?? [schema];

/** Anything that a part of the schema allows, with its very limits as likely as the rest. */
function within(schema) {
  const limit = (type) => checksOf(schema).find((action) => action.type === type)?.requirement;
  if (schema.type === "boolean") return fc.boolean();
  if (schema.type === "picklist") return fc.constantFrom(...schema.options);
  if (schema.type === "optional") return fc.option(within(schema.wrapped), { nil: undefined });
  if (schema.type === "nullable") return fc.option(within(schema.wrapped));
  if (schema.type === "array") {
    return fc.array(within(schema.item), { minLength: limit("min_length"), maxLength: 6 });
  }
  if (schema.type === "object") {
    const entries = Object.entries(schema.entries).map(([name, entry]) => [name, within(entry)]);
    return fc.record(Object.fromEntries(entries), { noNullPrototype: true });
  }
  const [min, max] = [limit("min_value"), limit("max_value")];
  const isWhole = checksOf(schema).some(({ type }) => type === "integer");
  const any = isWhole ? fc.integer({ min, max }) : fc.double({ min, max, noNaN: true });
  return fc.oneof(fc.constantFrom(min, max), any);
}

/** Random tiles over a whole floor, with room for the hero to start. */
const drawings = (tiles: string) =>
  exactly(ROWS - 1, exactly(COLUMNS, fc.constantFrom(...tiles))).map((rows) => {
    [rows[5][12], rows[6][12]] = [".", "H"];
    return [...rows.map((row) => row.join("")), "#".repeat(COLUMNS)];
  });

const boards = fc.record({
  kind: fc.constantFrom(...BOARD_KINDS),
  x: between(0, COLUMNS * TILE),
  y: between(0, ROWS * TILE),
  width: between(TILE, 16 * TILE),
  dx: between(-150, 150),
  dy: fc.oneof(between(1, 150), between(-150, -1)),
  speed: between(1, 180),
  phase: between(0, 1),
});

const held = fc.subarray(["left", "right", "jump", "slide", "fire"]);
const mashing = exactly(40, fc.tuple(fc.integer({ min: 1, max: 20 }), held, held));

function isInsideTile({ terrain }, { x, y, slid }): boolean {
  const heights = slid > 0 ? [0.001, 9.999] : [0.001, 10, 19.999];
  return [-4.999, 4.999].some((side) =>
    heights.some(
      (up) => tileAt(terrain, Math.floor((x + side) / TILE), Math.floor((y - up) / TILE)) & SOLID,
    ),
  );
}

test("a hero is never inside a solid tile", () => {
  const levels = fc.record({
    chapter: fc.constantFrom(1, 2, 3),
    players: fc.constantFrom(1, 2),
    standingJump: fc.constantFrom(false, false, true),
    slideAndThrow: fc.constant(true),
    boards: fc.array(boards, { maxLength: 6 }),
  });
  const tunings = fc.option(within(setupSchema.entries.tuning), { freq: 2 });
  const tiles = drawings(`${".".repeat(24)}#B=FXM`);
  const property = fc.property(
    tiles,
    levels,
    tunings,
    mashing,
    (drawing, level, tuning, inputs) => {
      const setup = setupOf(drawing, level);
      const round = new Round({ ...setup, tuning: tuning ?? setup.tuning });
      for (const [ticks, ...players] of inputs) {
        for (let tick = 0; tick < ticks; tick++) {
          const { state } = round.play(1, ...players);
          if (state.heroes.some((hero) => isInsideTile(state, hero))) return false;
        }
      }
    },
  );
  fc.assert(property, { seed: 4, numRuns: 80, endOnFailure: true });
});

test("a setup within the schema's bounds neither throws nor hangs", () => {
  const { tuning, alphabet, attempt, map } = setupSchema.entries;
  const near = fc.record({ x: between(0, COLUMNS * TILE), y: between(0, ROWS * TILE) });
  const anywhere = (schema) =>
    fc.array(
      fc.tuple(within(schema.item), fc.option(near)).map(([thing, at]) => ({ ...thing, ...at })),
    );
  const levels = fc.record({
    chapter: fc.constantFrom(1, 2, 3, 4),
    players: fc.constantFrom(1, 2),
    standingJump: fc.boolean(),
    slideAndThrow: fc.boolean(),
    boards: anywhere(map.entries.boards).map((all) =>
      all.filter(({ dx, dy }) => Math.abs(dx) + Math.abs(dy) >= 1),
    ),
    monsters: anywhere(map.entries.monsters),
    knives: anywhere(map.entries.knives),
  });
  const rest = fc.record({
    tuning: within(tuning),
    alphabet: within(alphabet),
    attempt: within(attempt),
  });
  const tiles = drawings(`${".".repeat(60)}#B=SFXM^v*oCD`);
  const property = fc.property(tiles, levels, rest, mashing, (drawing, level, changes, inputs) => {
    const setup = setupOf(drawing, { ...level, phase: level.chapter === 4 ? 1 : 0 });
    const round = new Round(v.parse(setupSchema, { ...setup, ...changes }));
    const autopilot = createAutopilot(round.state.setup, 0);
    for (const [ticks, first, second] of inputs) {
      round.play(1, [[TYPE, ticks], [TYPE]]).play(ticks, first, second);
      autopilot.act(woods.snapshot(round.state));
      woods.result(round.state);
      expect(woods.visible(round.state).every(Number.isFinite)).toBe(true);
    }
  });
  fc.assert(property, { seed: 4, numRuns: 50, endOnFailure: true });
});
