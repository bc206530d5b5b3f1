export { watchForMapFiles as default } from "./maps/arriving-files.ts";
