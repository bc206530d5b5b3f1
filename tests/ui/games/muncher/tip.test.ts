import { expect, test } from "vitest";
import { tipFor } from "../../../../src/ui/games/muncher/tip.ts";
import { muncher } from "../../../../src/worker/games/muncher/definition.ts";
import { Yard } from "../../../worker/games/muncher/scene.ts";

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
