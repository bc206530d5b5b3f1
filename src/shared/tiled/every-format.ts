/**
 * The formats that only players' files come in. The built-in levels are plain TMX, so whatever
 * starts a round leaves this module out, and is the smaller for it.
 */

import type { ExtraFormats } from "./reading.ts";
import { parseTmj } from "./tmj/json.ts";
import { unpackZstd } from "./zstd/unpack.ts";

export const EVERY_FORMAT: ExtraFormats = { json: parseTmj, zstd: unpackZstd };
