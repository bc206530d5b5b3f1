export default {
  quietRound: "#/muncher/play?level=1&seed=7&difficulty=easy",
  shortRound: { query: "level=4&seed=7&difficulty=hard", keys: ["w"], isLong: true },
  motion: [{ level: 3, shakes: true, restless: /^(ring|pop|mote)$/ }],
  audioBytes: 1_550_000,
};
