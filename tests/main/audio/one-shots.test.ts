import { expect, test, vi } from "vitest";
import { playOneShot } from "../../../src/main/audio/one-shots.ts";

const context = vi.hoisted(() => ({ state: "running", currentTime: 0 }));
vi.mock("../../../src/main/audio/output.ts", () => ({
  getOutput: () => ({ context }),
  outputsReplaced: { subscribe() {} },
}));
const starts: number[] = [];
vi.stubGlobal(
  "AudioBufferSourceNode",
  class {
    connect() {}
    start = (time: number) => starts.push(time);
  },
);

test("an effect has three voices, and each is free again when its sound has ended", async () => {
  const sound = { buffer: { duration: 1 } };
  const bank = { get: async () => sound };
  for (const time of [0, 0.25, 0.5, 0.75, 1.125, 1.2, 1.5]) {
    context.currentTime = time;
    await playOneShot(bank, "blast");
  }
  expect(starts).toEqual([0, 0.25, 0.5, 1.125, 1.5]);
});
