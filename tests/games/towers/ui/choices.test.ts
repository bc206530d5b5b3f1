import { expect, test } from "vitest";
import { commands } from "../../../../src/games/towers/model/commands.ts";
import { TOWER_KINDS } from "../../../../src/games/towers/model/kinds.ts";
import { choicesAt } from "../../../../src/games/towers/ui/choices.ts";
import { rangeAt } from "../../../../src/games/towers/ui/reach.ts";
import { Scene, STRAIGHT } from "../rules/scene.ts";
import { LATE, seat } from "./seat.ts";

const at = (scene: Scene, cell: number) => choicesAt(scene.state.setup, scene.hud, cell);
const toThirdTier = (cell: number) => [commands.upgrade(cell, 1), commands.upgrade(cell, 2)];

test("free ground offers the towers that the round has", () => {
  const kinds = (scene: Scene) => at(scene, 3).map(({ design }) => design?.kind);
  expect(kinds(new Scene({ level: 1 }))).toEqual(["normal", "sniper", "gun"]);
  expect(kinds(new Scene(LATE))).toEqual(TOWER_KINDS);
});

test.each([0, 1])("at the third tier, choice %i buys that specialisation and no more", (branch) => {
  const { scene, controller, tap } = seat();
  scene.order(commands.build(3, "gun"), ...toThirdTier(3));
  tap(3);
  for (let taps = 0; taps < 2; taps++) controller.choose(0, branch);
  expect(scene.hud.towers).toMatchObject([{ tier: 4, branch }]);
  expect(at(scene, 3).map(({ refusal }) => refusal)).toEqual(["top-tier", null, null]);
});

test.each(["frost", "beacon"] as const)("a %s tower aims at nothing, so has no target", (kind) => {
  const scene = new Scene(LATE).order(commands.build(3, kind));
  expect(at(scene, 3).map(({ does }) => does)).toEqual(["upgrade", "sell"]);
});

test("an obstacle offers only clearing, and a partner's chooser on it then closes", () => {
  const { scene, controller, tap, keys, openCells } = seat(2, {
    ground: STRAIGHT.replace("~......", "~.....o"),
  });
  expect(at(scene, 30)).toMatchObject([{ does: "clear", coins: scene.tuning.clearing }]);
  keys("confirm", "confirm");
  tap(30);
  keys("confirm");
  expect([scene.hud.cleared, openCells()]).toEqual([[30], [null, 30]]);
  controller.closeStale();
  expect([openCells(), at(scene, 30)[0]?.does]).toEqual([[null, null], "build"]);
});

test("a trial's limits are refused before the rules are asked", () => {
  const scene = new Scene().order(commands.build(3, "gun"));
  Object.assign(scene.tuning, { maxTowers: 1, maxTier: 1 });
  expect(new Set(at(scene, 4).map(({ refusal }) => refusal))).toEqual(new Set(["tower-limit"]));
  expect(at(scene, 3)[0]?.refusal).toBe("top-tier");
});

test("the range shown before building is the one that the rules then give, beside a war drum", () => {
  const scene = new Scene({ ...LATE, money: 9999 });
  scene.order(commands.build(3, "beacon"), ...toThirdTier(3), commands.upgrade(3, 3, 0));
  const design = { kind: "gun", tier: 1, branch: 0 } as const;
  const shown = [4, 11].map((cell) => rangeAt(scene.state.setup, scene.hud, cell, design));
  scene.order(commands.build(4, "gun"), commands.build(11, "gun"));
  expect(scene.hud.towers.slice(1).map(({ range }) => range)).toEqual(shown);
  expect(shown[0]).toBeGreaterThan(Number(shown[1]));
});
