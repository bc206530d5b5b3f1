/**
 * Names the build's files other than scripts. Every round downloads the addresses of all the
 * levels, so those share one hash, which compresses where a hash each would not.
 */

import { dirname } from "node:path";
import { normalizePath, type Rolldown } from "vite";
import { hashFolders } from "../hash-folders.ts";

const LEVELS = "generated/levels";

let levelsHash: string | undefined;

export function assetName({ originalFileNames: [source = ""] }: Rolldown.PreRenderedAsset): string {
  const [, level] = normalizePath(source).split(`${LEVELS}/`);
  if (!level) return "assets/[name]-[hash][extname]";
  levelsHash ??= hashFolders([LEVELS]).slice(0, 8);
  // The service worker knows a built file by the eight characters before its extension.
  return `assets/${dirname(level)}-[name]-${levelsHash}[extname]`;
}
