export default {
  quietRound: "#/tanks/play?level=1&seed=7&difficulty=easy",
  motion: [{ level: 9, shakes: true, restless: /flash|muzzle/ }],
  audioBytes: 1_200_000,
};
