export { watchForMapFiles as default } from "./maps/pending-files.ts";
