import { expect, test } from "vitest";
import muncher from "../../../../src/games/muncher/rules/index.ts";
import { tipFor } from "../../../../src/games/muncher/ui/tip.ts";
import { Yard } from "../rules/scene.ts";

const tipIn = ({ state }: Yard) => tipFor(state.setup, muncher.snapshot(state).hud);

test.each([
  [1, [null, "chilli", null, "bite"]],
  [2, [null, null, null, null]],
])("maze %i, early, later, late and on a chilli, has the tips %j", (level, tips) => {
  const yard = new Yard(["fox"], { level });
  const byScore = [0, 200, 900].map((points) => {
    yard.pip.tally.points = points;
    return tipIn(yard);
  });
  expect([...byScore, tipIn(yard.eatChilli())]).toEqual(tips);
});
