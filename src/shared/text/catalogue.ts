/**
 * Every word that the product shows, by section. A translation is a sibling of en/ with the same
 * exports. Sections are separate modules so that a screen downloads only the ones that it uses.
 */

export { appText } from "./en/app.ts";
export { backupText } from "./en/backup.ts";
export { cliText } from "./en/cli.ts";
export { describeFormatProblem } from "./en/format-problems.ts";
export { installText } from "./en/install.ts";
export { keyName } from "./en/keys.ts";
export { menuText } from "./en/menus.ts";
export { offlineText } from "./en/offline.ts";
export { onlineText } from "./en/online.ts";
export { partyText } from "./en/party.ts";
export { roundText } from "./en/round.ts";
export { settingsText } from "./en/settings.ts";
export { sharingText } from "./en/sharing.ts";
