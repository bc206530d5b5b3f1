export { default as contestText } from "../../../../generated/text/tanks/contest.ts";
export { default as mapMakerText } from "../../../../generated/text/tanks/mapMaker.ts";
export { default as mapProblemText } from "../../../../generated/text/tanks/mapProblems.ts";
export { default as tanksText } from "../../../../generated/text/tanks/play.ts";
export { default as tankRulesText } from "../../../../generated/text/tanks/rules.ts";
