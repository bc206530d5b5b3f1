/**
 * The formats that only players' files come in. The built-in levels are plain TMX, so whatever
 * starts a round leaves this module out, and is the smaller for it.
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
