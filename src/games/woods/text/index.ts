export { default as mapProblemText } from "../../../../generated/text/woods/mapProblems.ts";
export { default as woodsText } from "../../../../generated/text/woods/play.ts";
