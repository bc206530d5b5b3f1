export { labels } from "./en/labels.ts";
export { towersText } from "./en/towers.ts";
export { describeTowerMapProblem } from "./en/towers-map-problems.ts";
