import { defineConfig } from "vitest/config";
import { patchedKaboom } from "./tools/bundle/kaboom/plugin.ts";

/** These replace no module or global, so their files can share loaded and warmed-up code. */
const PURE = [
  "tests/{shared,tools,worker}/**/*.test.ts",
  "tests/games/*/{model,rules}/**/*.test.ts",
];
/** `npm run test:long` runs these, which keeps `npm test` under ten minutes on two cores. */
const LONG = ["tests/**/*.long.test.ts"];
/** A replay holds what these make: its setup and its actions. */
const NOT_REPLAYED = [
  "alphabets",
  "autopilot",
  "compose-level",
  "fit-to-map",
  "generator",
  "prepare",
  "tuning",
];

export default defineConfig({
  plugins: [patchedKaboom()],
  test: {
    // By default one core is left idle, which on two cores is half of them.
    maxWorkers: "100%",
    setupFiles: ["tests/load-text.ts"],
    // A guard against hangs only: no test asserts on speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // For `npm run rules:coverage`: the code that a replay runs.
    coverage: {
      include: ["src/games/*/rules/**/*.ts"],
      exclude: [`**/{${NOT_REPLAYED.join()}}{.ts,/**}`],
      reporter: [["text", { skipFull: true, maxCols: 120 }]],
    },
    projects: [
      { extends: true, test: { name: "pure", include: PURE, exclude: LONG, isolate: false } },
      {
        extends: true,
        test: { name: "host", include: ["tests/**/*.test.ts"], exclude: [...PURE, ...LONG] },
      },
      { extends: true, test: { name: "long", include: LONG } },
    ],
  },
});
