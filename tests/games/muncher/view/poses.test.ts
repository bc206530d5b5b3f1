import { expect, it } from "vitest";
import index from "../../../../generated/atlases/muncher.json";
import { Direction } from "../../../../src/games/muncher/model/cells.ts";
import { CAUGHT_TICKS, Flag, KEEPERS } from "../../../../src/games/muncher/model/snapshot.ts";
import { poseHero, poseKeeper } from "../../../../src/games/muncher/view/poses.ts";
import { entity } from "./entities.ts";

const CALM = { time: 0, sinceBite: Infinity, hasWon: false };

it("has Pip chomp only while running over food or on fire", () => {
  const spriteOf = (flags: number, sinceBite: number) =>
    poseHero(entity({ flags }), { ...CALM, sinceBite }).sprite;
  expect(spriteOf(Flag.moving, 0.1)).toBe("p1-chomp-side");
  expect(spriteOf(Flag.moving | Flag.fiery, 9)).toBe("p1-chomp-side");
  expect(spriteOf(Flag.moving, 9)).toBe("p1-run-side");
  expect(spriteOf(0, 0.1)).toBe("p1-idle-side");
});

it("leaves a caught hero on the last frame of the fall", () => {
  const pose = poseHero(entity({ variant: 1, flags: Flag.caught, age: CAUGHT_TICKS }), CALM);
  expect(pose).toMatchObject({ sprite: "p2-caught", frame: index["p2-caught"].length - 1 });
});

it("gives each keeper a different picture for each direction", () => {
  const pictures = KEEPERS.flatMap((_, variant) =>
    Object.values(Direction).map((facing) => {
      const pose = poseKeeper(entity({ variant, facing, flags: Flag.moving }), 0);
      return `${pose.sprite} ${pose.facing}`;
    }),
  );
  expect(new Set(pictures).size).toBe(16);
});

it("warns that fright is ending by lifting the flowerpot, at most three times a second", () => {
  const liftsInFourSeconds = (flags: number) =>
    Array.from(
      { length: 240 },
      (_, tick) => poseKeeper(entity({ flags }), tick / 60).sprite,
    ).filter((sprite, tick, all) => sprite !== "fox-hiding" && sprite !== all[tick - 1]).length;
  expect(liftsInFourSeconds(Flag.fleeing)).toBe(0);
  expect(liftsInFourSeconds(Flag.fleeing | Flag.expiring)).toBe(10);
});
