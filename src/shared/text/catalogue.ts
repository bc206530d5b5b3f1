/**
 * The engine's messages, by section. They are written in the JSON files beside this one, and a
 * screen downloads only the sections that it imports. See docs/languages.md.
 */

export { default as appText } from "../../../generated/text/engine/app.ts";
export { default as backupText } from "../../../generated/text/engine/backup.ts";
export { default as fileProblemText } from "../../../generated/text/engine/fileProblems.ts";
export { default as installText } from "../../../generated/text/engine/install.ts";
export { default as menuText } from "../../../generated/text/engine/menus.ts";
export { default as onlineText } from "../../../generated/text/engine/online.ts";
export { default as partyText } from "../../../generated/text/engine/party.ts";
export { default as roundText } from "../../../generated/text/engine/round.ts";
export { default as settingsText } from "../../../generated/text/engine/settings.ts";
export { default as sharingText } from "../../../generated/text/engine/sharing.ts";
export { default as tiledProblemText } from "../../../generated/text/engine/tiledProblems.ts";
