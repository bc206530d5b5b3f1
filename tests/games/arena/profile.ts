export default {
  quietRound: "#/arena/play?mode=drive&bots=sentry&seed=7",
  shortRound: { query: "bots=hunter,dice&seed=7", keys: ["d", "Space"], isLong: true },
  motion: [{ level: 1, restless: /^flash|roving-light/ }],
  audioBytes: 1_050_000,
};
