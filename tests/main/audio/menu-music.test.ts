import { expect, test, vi } from "vitest";
import { updateMenuMusic } from "../../../src/main/audio/menu-music.ts";

const { banks, playing } = vi.hoisted(() => ({ banks: {}, playing: new Set() }));
vi.mock("../../../src/main/audio/output.ts", () => ({
  getOutput: () => ({ context: { currentTime: 0 } }),
  outputsReplaced: { subscribe() {} },
}));
vi.mock("../../../src/main/views/load-view.ts", () => ({
  async loadViewKit(game) {
    banks[game] ??= { get: async () => ({ buffer: { game, duration: 30 } }), unload() {} };
    return { sounds: banks[game] };
  },
}));
vi.stubGlobal(
  "GainNode",
  class {
    gain = { setTargetAtTime() {} };
    connect() {}
  },
);
vi.stubGlobal(
  "AudioBufferSourceNode",
  class {
    constructor(_, { buffer }) {
      this.game = buffer.game;
    }
    connect = (node) => node;
    start = () => playing.add(this.game);
    stop = () => playing.delete(this.game);
  },
);

test("a game's music plays on into its own round, but not into another game's", async () => {
  await updateMenuMusic("one", true);
  await updateMenuMusic("one", false);
  expect([...playing]).toEqual(["one"]);
  await updateMenuMusic("other", false);
  expect([...playing]).toEqual([]);
});
