/** A crafted setup cannot ask for unbounded work. */

import * as v from "valibot";
import { expect, test } from "vitest";
import { setupSchema } from "../../../../src/games/woods/model/setup.ts";
import { Tile } from "../../../../src/games/woods/model/terrain.ts";
import { builtIn } from "./built-in.ts";
import { room } from "./room.ts";

test.each([
  ["map.boards.0.dx", 1537],
  ["map.boards.0.dy", -1537],
  ["tuning.spikes.linger", 2.1],
  ["tuning.spikes.rising", 1.1],
  ["tuning.boss.every", 0.2],
  ["tuning.boss.crossing", 8.1],
  ["tuning.acorn.every", 0.1],
])("%s of %d is refused", (path, value) => {
  const setup = structuredClone(builtIn(2));
  const keys = path.split(".");
  keys.slice(0, -1).reduce((part, key) => part[key], setup)[keys.at(-1)] = value;
  expect(v.safeParse(setupSchema, setup).issues?.map(v.getDotPath)).toEqual([path]);
});

test("a vast false floor drops whole, with one-shots for only its nearest tiles", () => {
  const round = room(["..H", ...new Array(10).fill("F".repeat(100))]).play(10);
  expect(round.state.terrain.cells).not.toContain(Tile.falseFloor);
  expect(round.heard("crumble")).toHaveLength(256);
});
