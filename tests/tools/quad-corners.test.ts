import { expect, test } from "vitest";
import { cornersOf } from "../../tools/bundle/kaboom/quad-corners.ts";

/** The right half of a texture, over the top left quarter of a 200×100 screen. */
const QUAD = {
  tex: { width: 10, height: 5 },
  quad: { x: 0.5, y: 0, w: 0.5, h: 1 },
  pos: { x: 0, y: 0 },
  width: 100,
  height: 50,
};

/** The numbers from `start` up to `end` of each corner. */
function read(changes, start, end) {
  const numbers = [...cornersOf({ ...QUAD, ...changes }, 200, 100)];
  return [0, 8, 16, 24].flatMap((corner) =>
    numbers.slice(corner + start, corner + end).map((number) => Number(number.toFixed(4))),
  );
}

test("a quad's corners run clockwise from the bottom left, in clip space", () => {
  expect(read({}, 0, 2)).toEqual([-1, 0, -1, 1, 0, 1, 0, 0]);
});

test("a quad is scaled from its top left corner", () => {
  const changes = { pos: { x: 50, y: 25 }, scale: { x: 0.5, y: 1.5 } };
  expect(read(changes, 0, 2)).toEqual([-0.5, -1, -0.5, 0.5, 0, 0.5, 0, -1]);
});

test.each([
  [{}, [0.51, 0.98, 0.51, 0.02, 0.99, 0.02, 0.99, 0.98]],
  [{ flipX: true }, [0.99, 0.98, 0.99, 0.02, 0.51, 0.02, 0.51, 0.98]],
  [{ flipY: true }, [0.51, 0.02, 0.51, 0.98, 0.99, 0.98, 0.99, 0.02]],
])("with %o, it samples a tenth of a texel inside its region", (flips, texels) => {
  expect(read(flips, 2, 4)).toEqual(texels);
});

test("one quad's opacity does not pass to the next", () => {
  expect(read({ opacity: 0.25 }, 4, 8).slice(-4)).toEqual([1, 1, 1, 0.25]);
  expect(read({}, 4, 8)).toEqual(Array(16).fill(1));
});
