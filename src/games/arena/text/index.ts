export { default as botText } from "../../../../generated/text/arena/bots.ts";
export { default as lessonText } from "../../../../generated/text/arena/lessons.ts";
export { default as arenaText } from "../../../../generated/text/arena/play.ts";
export { default as referenceText } from "../../../../generated/text/arena/reference.ts";
export { default as workshopText } from "../../../../generated/text/arena/workshop.ts";
