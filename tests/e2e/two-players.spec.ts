import { PAIR, readyTanks, stateOf } from "../games/tanks/e2e/rig.ts";
import { eventually } from "./rig/arcade.ts";
import { expect, test } from "./rig/fixtures.ts";
import { centreOf } from "./rig/thumbs.ts";

/** The smallest screens that are laid out as tablets. */
const TABLETS = [
  { seating: "side-by-side", viewport: { width: 860, height: 600 }, axis: "x" },
  { seating: "face-to-face", viewport: { width: 600, height: 860 }, axis: "y" },
] as const;

for (const { seating, viewport, axis } of TABLETS) {
  test.describe(seating, () => {
    test.use({ viewport });

    test("four fingers at once drive the right tanks, and Pause still answers", async ({
      arcade,
      page,
      thumbs,
    }) => {
      await arcade.play(PAIR);
      await arcade.prefer({ seating });
      const field = await centreOf(page.locator("[data-playfield]"));
      const sideOf = async (control: string) =>
        Math.sign((await centreOf(arcade.control(control)))[axis] - field[axis]);
      const sides = await Promise.all(["p1-stick", "p1-fire", "p2-stick", "p2-fire"].map(sideOf));
      expect(sides).toEqual(axis === "x" ? [-1, -1, 1, 1] : [1, 1, -1, -1]);

      const [first, second] = await readyTanks(arcade);
      await thumbs.steer(arcade.control("p1-stick"), "left");
      const secondStick = await thumbs.steer(arcade.control("p2-stick"), "right");
      const firstFire = await thumbs.press(arcade.control("p1-fire"));
      await thumbs.press(arcade.control("p2-fire"));
      await arcade.expectActions(["left", "fire"], ["right", "fire"]);

      const shooters = new Set<number>();
      await eventually(async () => {
        const { players } = await stateOf(arcade);
        for (const { index, tank } of players) if (tank?.reload) shooters.add(index);
        return {
          firstWentLeft: Number(players[0]?.tank?.x) < Number(first?.x),
          secondWentRight: Number(players[1]?.tank?.x) > Number(second?.x),
          bothFired: shooters.has(0) && shooters.has(1),
        };
      }).toEqual({ firstWentLeft: true, secondWentRight: true, bothFired: true });

      await firstFire.lift();
      await secondStick.push("up");
      await arcade.expectActions(["left"], ["up", "fire"]);
      await thumbs.press(arcade.control("p1-fire"));
      await arcade.expectActions(["left", "fire"], ["up", "fire"]);

      await thumbs.tap(arcade.control("pause"));
      await arcade.expectStatus("paused");
      await thumbs.tap(arcade.button("Continue"));
      await arcade.expectStatus("playing");
      await thumbs.liftAll();
      await arcade.expectActionsToStay([], []);
    });
  });
}
