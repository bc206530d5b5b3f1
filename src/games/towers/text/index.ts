export { default as campaignText } from "../../../../generated/text/towers/campaign.ts";
export { default as mapProblemText } from "../../../../generated/text/towers/mapProblems.ts";
export { default as towersText } from "../../../../generated/text/towers/play.ts";
