export { muncherText } from "./en/muncher.ts";
