import { describe, test } from "vitest";
import { range } from "../rounds.ts";
import { playInChaos, SUBJECTS } from "./chaos.ts";

/** `ONLINE_ROUNDS=1000` runs the whole property. */
const ROUNDS = Number(process.env.ONLINE_ROUNDS ?? 60);

describe("on a bad network, every device ends with the same replay, which verifies", () => {
  const cases = range(ROUNDS, 1).map((seed) => ({ ...SUBJECTS[seed % SUBJECTS.length], seed }));
  test.each(cases)("$id $mode, seed $seed", ({ seed, ...subject }) => playInChaos(subject, seed));
});
