import { expect, test } from "vitest";
import { simulationSources } from "../../tools/bundle/simulation-sources.ts";

const decidesState = (file) => simulationSources().some((path) => file.startsWith(path));

test.each([
  ["src/games/tanks/rules/state.ts", true],
  ["src/games/woods/model/setup.ts", true],
  ["src/worker/core/run.ts", true],
  ["src/shared/text/en.json", false],
  ["src/games/woods/text/en.json", false],
  ["src/games/tanks/view/index.ts", false],
])("whether a change to %s invalidates saved states: %s", (file, does) => {
  expect(decidesState(file)).toBe(does);
});
