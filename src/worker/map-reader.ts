/** The worker that reads a player's map files. It answers one message, and is then ended. */

import { readFiles } from "../shared/games/tanks/editing/read-files.ts";

addEventListener("message", ({ data }) => postMessage(readFiles(data)));
