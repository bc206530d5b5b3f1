export { arenaText } from "./en/arena.ts";
export { referenceText } from "./en/bot-reference.ts";
export { botText } from "./en/bots.ts";
export { arenaCliText } from "./en/cli.ts";
export { labels } from "./en/labels.ts";
export { lessonText } from "./en/lessons.ts";
export { workshopText } from "./en/workshop.ts";
