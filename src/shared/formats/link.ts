/** A document as a link. It travels in the fragment, which a browser never sends to any server. */

import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { refuse } from "../checked.ts";
import { type FileFormat, readFile, writeFile } from "./file.ts";
import type { Loaded } from "./format.ts";
import { REPLAY, type Replay } from "./replay.ts";
import { SHARED_FILE, type SharedFile } from "./user-file.ts";

/** Longer links are cut short by messengers and mail programs. */
export const MAX_LINK_BYTES = 8000;

const REPLAY_PREFIX = "#/replay?data=";
const FILE_PREFIX = "/shared?data=";

/** Null if the replay is too long for a link. `site` is the app's address with no fragment. */
export function writeLink(site: string, replay: Replay): string | null {
  return pack(site + REPLAY_PREFIX, REPLAY, replay);
}

export function readLink(pasted: string, { ignoreChecksum = false } = {}): Loaded<Replay> {
  return unpack(pasted, REPLAY_PREFIX, REPLAY, ignoreChecksum);
}

/** It leads to the game's page called "shared". */
export function writeFileLink(site: string, game: string, userFile: SharedFile): string | null {
  const { kind, name, text } = userFile;
  return pack(`${site}#/${game}${FILE_PREFIX}`, SHARED_FILE, { kind, name, text });
}

export function readFileLink(pasted: string, game: string): Loaded<SharedFile> {
  return unpack(pasted, `#/${game}${FILE_PREFIX}`, SHARED_FILE);
}

/** The `data` parameter of a link that `readFileLink` accepts. */
export function fileLinkData(pasted: string, game: string): string {
  return dataIn(pasted, `#/${game}${FILE_PREFIX}`);
}

function dataIn(pasted: string, prefix: string): string {
  const [, tail = ""] = pasted.replace(/\s/g, "").split(prefix, 2);
  return /^[\w-]*/.exec(tail)?.[0] ?? "";
}

function pack<Value extends object>(prefix: string, format: FileFormat<Value>, value: Value) {
  const packed = deflateSync(strToU8(writeFile(format, value)), { level: 9 });
  const link = prefix + toBase64url(packed);
  return link.length <= MAX_LINK_BYTES ? link : null;
}

/** Takes a link from any host, also with line breaks in it or words and punctuation around it. */
function unpack<Value>(
  pasted: string,
  prefix: string,
  format: FileFormat<Value>,
  ignoreChecksum = false,
): Loaded<Value> {
  const data = dataIn(pasted, prefix);
  if (!data) return refuse({ code: "not-a-link" });
  if (data.length > MAX_LINK_BYTES) {
    return refuse({ code: "too-large", limitBytes: MAX_LINK_BYTES });
  }

  const text = inflate(data);
  if (!text) return refuse({ code: "broken-link" });
  const read = readFile(format, text, { ignoreChecksum });
  const isGarbled = !read.ok && read.problems.some(({ code }) => code === "not-json");
  return isGarbled ? refuse({ code: "broken-link" }) : read;
}

/** Deflate expands about a thousand times at most, so the link's limit also bounds the work. */
function inflate(data: string): string | null {
  // Words after the link join its data. Inflating ignores them, but base64 needs whole groups.
  const whole = data.padEnd(4 * Math.ceil(data.length / 4), "A");
  try {
    return strFromU8(inflateSync(fromBase64url(whole)));
  } catch {
    return null;
  }
}
