/** The worker that reads a player's map files. It answers one message, and is then ended. */

// The reader awaits its WebAssembly. A static import would hold up the listener, and lose the message.
const reader = import("../model/editing/read-files.ts");

addEventListener("message", ({ data }) => {
  reader.then(({ readFiles }) => postMessage(readFiles(data))).catch(reportError);
});
