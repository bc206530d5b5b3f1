import { defineConfig } from "vitest/config";

/** These replace no module or global, so their files can share loaded and warmed-up code. */
const PURE = ["tests/{shared,tools,worker}/**/*.test.ts"];
/** `npm run test:long` runs these, which keeps `npm test` under ten minutes on two cores. */
const LONG = ["tests/**/*.long.test.ts"];

export default defineConfig({
  test: {
    // By default one core is left idle, which on two cores is half of them.
    maxWorkers: "100%",
    // A guard against hangs only: no test asserts on speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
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
