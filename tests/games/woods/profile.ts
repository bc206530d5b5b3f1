export default {
  quietRound: "#/woods/play?level=1&seed=7&difficulty=easy",
  shortRound: { query: "level=6&seed=7", keys: ["w"] },
  motion: [
    { level: 6, restless: /^drift/ },
    { level: 15, shakes: true, restless: /^drift/ },
  ],
  audioBytes: 1_250_000,
};
