export { default as muncherText } from "../../../../generated/text/muncher/play.ts";
