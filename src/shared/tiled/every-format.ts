/**
 * Formats needed only for imported maps. Built-in levels are plain TMX, so a round's bundle leaves
 * this module out.
 */

import { unpackGzip, unpackZlib } from "./inflate.ts";
import type { ExtraFormats } from "./reading.ts";
import { parseTmj } from "./tmj/json.ts";
import { unpackZstd } from "./zstd.ts";

export const EVERY_FORMAT: ExtraFormats = {
  json: parseTmj,
  unpackers: new Map([
    ["zlib", unpackZlib],
    ["gzip", unpackGzip],
    ["zstd", unpackZstd],
  ]),
};
