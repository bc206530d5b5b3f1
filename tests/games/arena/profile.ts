export default {
  quietRound: "#/arena/play?mode=drive&bots=sentry&seed=7",
  motion: [{ level: 1, restless: /^flash|roving-light/ }],
  audioBytes: 1_050_000,
};
