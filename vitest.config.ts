import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    // A guard against hangs only: no test asserts on speed.
    testTimeout: 120_000,
  },
});
