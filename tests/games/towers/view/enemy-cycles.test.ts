import { expect, test } from "vitest";
import drawn from "../../../../generated/atlases/towers.ts";
import { CYCLES, layOutTints } from "../../../../src/games/towers/view/enemy-cycles.ts";

const [WIDTH, TOP] = [1024, 500];
const { index, height } = layOutTints(drawn, WIDTH, TOP);
const sizes = (frames: readonly number[][]) => frames.map((frame) => frame.slice(2));

test("every enemy has six frames in each facing, and each tint has their sizes", () => {
  const all: Record<string, readonly number[][]> = { ...drawn, ...index };
  for (const looks of Object.values(CYCLES).flatMap((facings) => Object.values(facings))) {
    const walk = sizes(all[looks.walk] ?? []);
    expect(walk).toHaveLength(6);
    for (const name of Object.values(looks)) expect(sizes(all[name] ?? []), name).toEqual(walk);
  }
});

test("tinted frames lie below the atlas, inside its width, and never touch", () => {
  const frames = Object.values(index)
    .flat()
    .map(([left = 0, top = 0, width = 0, down = 0]) => ({
      left,
      top,
      right: left + width,
      bottom: top + down,
    }));
  const outside = frames.filter(
    ({ top, right, bottom }) => top < TOP || right > WIDTH || bottom > TOP + 3 * height,
  );
  const touching = frames.filter((one, place) =>
    frames
      .slice(0, place)
      .some(
        (other) =>
          one.left <= other.right &&
          other.left <= one.right &&
          one.top <= other.bottom &&
          other.top <= one.bottom,
      ),
  );
  expect({ outside, touching }).toEqual({ outside: [], touching: [] });
});
