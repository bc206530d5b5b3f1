export default {
  quietRound: "#/muncher/play?level=1&seed=7&difficulty=easy",
  motion: [{ level: 3, shakes: true, restless: /^(ring|pop|mote)$/ }],
  audioBytes: 1_320_000,
};
