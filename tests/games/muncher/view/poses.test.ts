import { expect, it } from "vitest";
import index from "../../../../generated/atlases/muncher.ts";
import { Direction } from "../../../../src/games/muncher/model/cells.ts";
import {
  CAUGHT_TICKS,
  Flag,
  KEEPERS,
  NO_PLAYER,
} from "../../../../src/games/muncher/model/snapshot.ts";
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
  const pose = poseHero(entity({ player: 1, flags: Flag.caught, age: CAUGHT_TICKS }), CALM);
  expect(pose).toMatchObject({ sprite: "p2-caught", frame: index["p2-caught"].length - 1 });
});

it("gives each keeper a different picture for each direction", () => {
  const pictures = KEEPERS.flatMap((_, variant) =>
    Object.values(Direction).map((facing) => {
      const pose = poseKeeper(
        entity({ player: NO_PLAYER, variant, facing, flags: Flag.moving }),
        0,
      );
      return `${pose.sprite} ${pose.facing}`;
    }),
  );
  expect(new Set(pictures).size).toBe(16);
});

it("warns that fright is ending by lifting the flowerpot, at most three times a second", () => {
  const liftsInFourSeconds = (flags: number) =>
    Array.from(
      { length: 240 },
      (_, tick) => poseKeeper(entity({ flags, player: NO_PLAYER }), tick / 60).sprite,
    ).filter((sprite, tick, all) => sprite !== "fox-hiding" && sprite !== all[tick - 1]).length;
  expect(liftsInFourSeconds(Flag.fleeing)).toBe(0);
  expect(liftsInFourSeconds(Flag.fleeing | Flag.expiring)).toBe(10);
});

it("keeps a player's fox in their colour while it runs, waits and hides", () => {
  const spriteOf = (flags: number) => poseKeeper(entity({ player: 2, flags }), 0).sprite;
  expect([Flag.moving, Flag.waiting, Flag.fleeing].map(spriteOf)).toEqual([
    "p3-fox-run-side",
    "p3-fox-run-down",
    "p3-fox-hiding",
  ]);
});
