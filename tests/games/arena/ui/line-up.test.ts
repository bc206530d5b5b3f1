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
