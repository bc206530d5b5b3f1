export default {
  quietRound: "#/woods/play?level=1&seed=7&difficulty=easy",
  motion: [
    { level: 6, restless: /^drift/ },
    { level: 15, shakes: true, restless: /^drift/ },
  ],
  audioBytes: 1_250_000,
};
