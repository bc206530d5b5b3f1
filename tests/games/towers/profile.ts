import { randomCommands } from "./rules/random-commands.ts";

export default {
  quietRound: "#/towers/play?level=1&seed=7&difficulty=easy",
  shortRound: {
    query: "level=1&seed=7&difficulty=hard",
    taps: ["p2-speed", "p2-speed", "p2-start"],
  },
  motion: [{ level: 3, restless: /flash|struck|mote/ }],
  audioBytes: 2_160_000,
  randomInput: randomCommands,
};
