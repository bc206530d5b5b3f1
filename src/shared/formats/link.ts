/** A replay as a link. It travels in the fragment, which a browser never sends to any server. */

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { refuse } from "../checked.ts";
import { readFile, writeFile } from "./file.ts";
import type { Loaded } from "./format.ts";
import { REPLAY, type Replay } from "./replay.ts";

/** Longer links are cut short by messengers and mail programs. */
export const MAX_LINK_BYTES = 8000;

const PREFIX = "#/replay?data=";

/** Null if the replay is too long for a link. `site` is the app's address with no fragment. */
export function writeLink(site: string, replay: Replay): string | null {
  const packed = deflateSync(strToU8(writeFile(REPLAY, replay)), { level: 9 });
  const data = btoa(strFromU8(packed, true)).replaceAll("+", "-").replaceAll("/", "_");
  const link = site + PREFIX + data.replaceAll("=", "");
  return link.length <= MAX_LINK_BYTES ? link : null;
}

/** Takes a link from any host, also with line breaks in it or words and punctuation around it. */
export function readLink(pasted: string, { ignoreChecksum = false } = {}): Loaded<Replay> {
  const [, tail = ""] = pasted.replace(/\s/g, "").split(PREFIX, 2);
  const data = /^[\w-]+/.exec(tail)?.[0];
  if (!data) return refuse({ code: "not-a-link" });
  if (data.length > MAX_LINK_BYTES) {
    return refuse({ code: "too-large", limitBytes: MAX_LINK_BYTES });
  }

  const text = unpack(data);
  if (!text) return refuse({ code: "broken-link" });
  const replay = readFile(REPLAY, text, { ignoreChecksum });
  const isGarbled = !replay.ok && replay.problems.some(({ code }) => code === "not-json");
  return isGarbled ? refuse({ code: "broken-link" }) : replay;
}

/** Deflate expands about a thousand times at most, so the link's limit also bounds the work. */
function unpack(data: string): string | null {
  // Words after the link join its data. Inflating ignores them, but `atob` throws on a lone last
  // character, which cannot make a byte.
  const whole = data.length % 4 === 1 ? data.slice(0, -1) : data;
  try {
    const packed = atob(whole.replaceAll("-", "+").replaceAll("_", "/"));
    return strFromU8(inflateSync(strToU8(packed, true)));
  } catch {
    return null;
  }
}
