export { labels } from "./en/labels.ts";
export { woodsText } from "./en/woods.ts";
export { describeWoodsMapProblem } from "./en/woods-map-problems.ts";
