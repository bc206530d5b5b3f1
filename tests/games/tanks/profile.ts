export default {
  quietRound: "#/tanks/play?level=1&seed=7&difficulty=easy",
  shortRound: { query: "level=5&seed=7", keys: ["d", "Space"] },
  motion: [{ level: 9, shakes: true, restless: /flash|muzzle/ }],
  audioBytes: 1_430_000,
};
