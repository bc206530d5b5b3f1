import { beforeEach, expect, test, vi } from "vitest";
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
    connect = (next: object) => next;
    start = (time: number) => starts.push(time);
  },
);
const gains: number[] = [];
vi.stubGlobal(
  "GainNode",
  class {
    constructor(_: object, { gain }: { gain: number }) {
      gains.push(gain);
    }
    connect() {}
  },
);
beforeEach(() => {
  starts.length = 0;
  gains.length = 0;
});

test("an effect has three voices, and each is free again when its sound has ended", async () => {
  const sound = { buffer: { duration: 1 } };
  const bank = { get: async () => sound };
  for (const time of [0, 0.25, 0.5, 0.75, 1.125, 1.2, 1.5]) {
    context.currentTime = time;
    await playOneShot(bank, "blast");
  }
  expect(starts).toEqual([0, 0.25, 0.5, 1.125, 1.5]);
});

test("a bank's mix sets each gain, and a sound that it skips takes no voice", async () => {
  const sound = { buffer: { duration: 1 } };
  const wanted = [1, 0, 0, 0.5, 0.25];
  const bank = { get: async () => sound, mix: () => wanted.shift() };
  for (let count = 0; count < 5; count++) await playOneShot(bank, "blast");
  expect(gains).toEqual([0.5, 0.25]);
  expect(starts).toHaveLength(3);
});
