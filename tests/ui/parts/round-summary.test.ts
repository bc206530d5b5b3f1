import { expect, test } from "vitest";
import { summaryOf } from "../../../src/ui/parts/round-summary.ts";
import orchard from "../../games/muncher/fixtures/muncher-rules-1-orchard.json";

test("a save names its difficulty, unless its mode has none", () => {
  const savedIn = (mode) => ({ ...orchard, setup: { ...orchard.setup, mode, difficulty: "easy" } });
  expect(summaryOf(savedIn("daily"))).toContain(" · Easy · ");
  expect(summaryOf(savedIn("orchard"))).not.toContain("Easy");
});
