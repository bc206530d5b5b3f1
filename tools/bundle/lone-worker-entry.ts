/**
 * WebKit runs a worker's entry a second time if one of its chunks imports it, and every message is
 * then answered twice. So what the chunks share is kept out of the entry.
 */

import type { Plugin } from "vite";

export function loneWorkerEntry(): Plugin {
  return {
    name: "lone-worker-entry",
    options: (options) => ({ ...options, preserveEntrySignatures: "strict" }),
    generateBundle(_options, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== "chunk" || !chunk.isEntry || chunk.exports.length === 0) continue;
        this.error(`${chunk.fileName} is a worker's entry, and must export nothing.`);
      }
    },
  };
}
