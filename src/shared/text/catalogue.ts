/**
 * Every word that the product shows, by section. A translation is a sibling of en/ with the same
 * exports. Sections are separate modules so that a screen downloads only the ones that it uses.
 */

export { appText } from "./en/app.ts";
export { arenaText } from "./en/arena.ts";
export { backupText } from "./en/backup.ts";
export { referenceText } from "./en/bot-reference.ts";
export { botText } from "./en/bots.ts";
export { cliText } from "./en/cli.ts";
export { describeFormatProblem } from "./en/format-problems.ts";
export { installText } from "./en/install.ts";
export { lessonText } from "./en/lessons.ts";
export { mapMakerText } from "./en/map-maker.ts";
export { describeMapProblem } from "./en/map-problems.ts";
export { menuText } from "./en/menus.ts";
export { muncherText } from "./en/muncher.ts";
export { offlineText } from "./en/offline.ts";
export { roundText } from "./en/round.ts";
export { settingsText } from "./en/settings.ts";
export { sharingText } from "./en/sharing.ts";
export { tankRulesText } from "./en/tank-rules.ts";
export { tanksText } from "./en/tanks.ts";
export { towersText } from "./en/towers.ts";
export { describeTowerMapProblem } from "./en/towers-map-problems.ts";
export { woodsText } from "./en/woods.ts";
export { describeWoodsMapProblem } from "./en/woods-map-problems.ts";
export { workshopText } from "./en/workshop.ts";
