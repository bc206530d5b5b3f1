export { mapCliText } from "./en/cli.ts";
export { contestText } from "./en/contest.ts";
export { labels } from "./en/labels.ts";
export { mapMakerText } from "./en/map-maker.ts";
export { describeMapProblem } from "./en/map-problems.ts";
export { tankRulesText } from "./en/tank-rules.ts";
export { tanksText } from "./en/tanks.ts";
