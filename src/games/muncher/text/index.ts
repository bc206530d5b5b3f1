export { labels } from "./en/labels.ts";
export { muncherText } from "./en/muncher.ts";
