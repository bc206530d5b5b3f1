import { expect, test } from "vitest";
import { commands } from "../../../../src/games/towers/model/commands.ts";
import { abilityToTeach, tutorialStepFor } from "../../../../src/games/towers/ui/notes/tutorial.ts";
import { group, Scene } from "../rules/scene.ts";

const lessonIn = (scene: Scene) => tutorialStepFor(scene.state.setup, scene.hud);

test("the first level teaches building, then Start, and then lets the battle be", () => {
  const scene = new Scene({ level: 1 });
  expect(lessonIn(scene)).toMatchObject({ step: "build", cell: expect.any(Number) });
  expect(lessonIn(scene.order(commands.build(3, "normal")))).toEqual({ step: "start" });
  expect(lessonIn(scene.start())).toBeNull();
});

test("upgrading is taught in a rest, only while it can be afforded and has not been tried", () => {
  const resting = (money: number) =>
    new Scene({ level: 1, money, waves: [[group(1)], [group(1)], [group(1)]] })
      .order(commands.build(3, "normal"))
      .start()
      .start();
  expect(lessonIn(resting(1000))).toEqual({ step: "upgrade", cell: 3 });
  expect(lessonIn(resting(40))).toBeNull();
  expect(lessonIn(resting(1000).order(commands.upgrade(3, 1)))).toBeNull();
});

test("an unused ability is pointed out in the first two waves, and then left alone", () => {
  const scene = new Scene({ level: 2, waves: [[group(1)], [group(1)], [group(1)]] });
  const taught = ({ state, hud }: Scene) =>
    abilityToTeach(state.setup, hud, { player: 0, seat: 0 });
  const readied = { ...scene.hud.players[0], cooldowns: { barrage: 0 } };
  const inWave = (wave: number) =>
    taught({ state: scene.state, hud: { ...scene.hud, wave, players: [readied] } });
  expect(taught(scene)).toBeUndefined();
  scene.start();
  expect([1, 2, 3].map(inWave)).toEqual(["barrage", "barrage", undefined]);
});
