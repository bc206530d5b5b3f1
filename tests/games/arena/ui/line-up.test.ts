import { expect, test, vi } from "vitest";
import { withLineUp } from "../../../../src/games/arena/ui/line-up.ts";

vi.mock("../../../../src/main/round/prepare-round.ts", () => ({ randomSeed: () => 1 }));
vi.mock("../../../../src/main/storage/user-files.ts", () => ({
  refreshUserFiles: async () => [
    { id: "mine-frog", kind: "bot", name: "Mine", text: "this.fire();" },
  ],
}));

const MATCH = { level: 1, difficulty: "normal", mode: "match", seats: [] };

test("a match is among the bots that its address names", async () => {
  const { names, sources, identities } = await withLineUp(MATCH, { bots: "mine-frog,dice" });
  expect(names).toEqual(["Mine", "Dice"]);
  expect(identities).toEqual(["frog", "dice"]);
  expect(sources[0]).toBe("this.fire();");
});

test("a bot that is not on this device is missed as a bot, not as a round", async () => {
  await expect(withLineUp(MATCH, { bots: "deleted,dice" })).rejects.toMatchObject({
    reason: { kind: "missing-file" },
  });
});

test("computer drivers are named by seat and keep the difficulty, and bots fill up to ten tanks", async () => {
  const computer = { name: "", computer: true };
  const seats = [computer, { name: "Ann", computer: false }, computer, computer];
  const options = { level: 1, difficulty: "hard", mode: "drive", seats };
  const { names, difficulty } = await withLineUp(options, { bots: Array(9).fill("ace").join() });
  expect(names.slice(0, 5)).toEqual(["Computer 1", "Ann", "Computer 3", "Computer 4", "Ace"]);
  expect([names.length, difficulty]).toEqual([10, "hard"]);
});
