/** A round's config as it travels between devices: a replay of no ticks, deflated. */

import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { accept, refuse } from "../checked.ts";
import { readFile, writeFile } from "../formats/file.ts";
import type { Loaded } from "../formats/format.ts";
import { REPLAY, type Replay } from "../formats/replay.ts";
import { MAX_PARTS, PART_LENGTH } from "./room-messages.ts";

const MAX_PACKED_BYTES = MAX_PARTS * PART_LENGTH;

export function packConfig(unstarted: Replay): Loaded<string> {
  const packed = toBase64url(deflateSync(strToU8(writeFile(REPLAY, unstarted))));
  return packed.length <= MAX_PACKED_BYTES
    ? accept(packed)
    : refuse({ code: "too-large", limitBytes: MAX_PACKED_BYTES });
}

export function unpackConfig(packed: string): Loaded<Replay> {
  try {
    // What does not fit is cut off, and then fails as JSON.
    const out = new Uint8Array(REPLAY.maxBytes);
    return readFile(REPLAY, strFromU8(inflateSync(fromBase64url(packed), { out })));
  } catch {
    return refuse({ code: "not-json" });
  }
}
