import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    // By default one core is left idle, which on two cores is half of them.
    maxWorkers: "100%",
    // A guard against hangs only: no test asserts on speed.
    testTimeout: 120_000,
  },
});
