import { expect, test } from "vitest";
import { Interpolator, SLIDE_FRAMES } from "../../../src/main/render/interpolator.ts";
import { entityTable } from "../../../src/shared/entity-table.ts";
import { range } from "../../worker/rounds.ts";

const TABLE = entityTable<{ id: number; x: number; y: number; type: number }>([
  "id",
  "x",
  "y",
  "type",
]);
const at = (x: number, type = 0) => TABLE.pack([{ id: 1, x, y: 0, type }]);

/** It has been drawn walking from 0 to 10, as far as `blend`. */
function walking(blend = 1) {
  const motion = new Interpolator({ unpack: TABLE.unpack, longestSlide: 100 });
  motion.accept({ tick: 0, entities: at(0) });
  motion.accept({ tick: 1, entities: at(10) });
  motion.at(blend);
  const draw = (frames: number, share = 1) => range(frames).map(() => motion.at(share)[0].x);
  return { motion, draw };
}

test("a corrected entity slides to its place, and stays there", () => {
  const { motion, draw } = walking();
  motion.accept({ tick: 2, entities: at(70), corrected: at(70) });
  expect(draw(SLIDE_FRAMES + 1)).toEqual([20, 30, 40, 50, 60, 70, 70]);
});

test("a second correction goes on from where the first had got to", () => {
  const { motion, draw } = walking();
  motion.accept({ tick: 2, entities: at(70), corrected: at(70) });
  draw(3);
  motion.accept({ tick: 3, entities: at(10), corrected: at(10) });
  expect(draw(SLIDE_FRAMES)).toEqual([35, 30, 25, 20, 15, 10]);
});

test("ordinary movement is not delayed by a rollback that changed nothing", () => {
  const { motion, draw } = walking();
  motion.accept({ tick: 2, entities: at(20), corrected: at(10) });
  expect(draw(1, 0.5)).toEqual([15]);
});

test.each([
  ["a long way", at(500), 500],
  ["to another kind of thing with the same id", at(40, 1), 40],
])("a correction %s snaps", (_, entities, x) => {
  const { motion, draw } = walking();
  motion.accept({ tick: 2, entities, corrected: entities });
  expect(draw(1, 0.5)).toEqual([x]);
});

test("a repeated tick keeps the blend, and slides if its entities differ", () => {
  const { motion, draw } = walking(0.5);
  motion.accept({ tick: 1, entities: at(10) });
  expect(draw(1, 0.5)).toEqual([5]);
  motion.accept({ tick: 1, entities: at(22) });
  expect(draw(SLIDE_FRAMES, 0.5)).toEqual([6, 7, 8, 9, 10, 11]);
});

test("nothing slides after a jump in time", () => {
  const { motion, draw } = walking();
  motion.forget();
  motion.accept({ tick: 90, entities: at(70), corrected: at(70) });
  expect(draw(1, 0)).toEqual([70]);
  expect(motion.earlierTick).toBeUndefined();
});
