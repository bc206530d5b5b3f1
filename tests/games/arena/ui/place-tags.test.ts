import { expect, it } from "vitest";
import { placeTags } from "../../../../src/games/arena/ui/place-tags.ts";

const FIELD = { width: 320, height: 380 };
const place = (...points) =>
  placeTags(
    points.map((point) => point && { x: point[0], y: point[1], width: 70, height: 13 }),
    FIELD,
    10,
  );

it("a name tag hangs centred under its robot", () => {
  expect(place([100, 100])).toMatchObject([{ left: 65, top: 110, isCovered: false }]);
});

it("a name tag stays inside the field, and goes over a robot at the bottom", () => {
  expect(place([20, 20], [300, 360])).toMatchObject([
    { left: 0, top: 30 },
    { left: 250, top: 327 },
  ]);
});

it("of tags that overlap the earliest is shown, and a hidden one covers nothing", () => {
  const tags = place(null, [100, 100], [150, 104], [200, 104]);
  expect(tags.map((tag) => tag?.isCovered)).toEqual([undefined, false, true, false]);
});
