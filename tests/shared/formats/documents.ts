/** Makes files and links of any content, as a newer release or a careless editor might. */

import { deflateSync, strToU8 } from "fflate";
import type { Loaded } from "../../../src/shared/formats/format.ts";
import { hashData } from "../../../src/shared/hash.ts";
import { SITE } from "./samples.ts";

/** The file with some fields replaced, and its checksum left as it was. */
export function edited(file: string, changes: object): string {
  return JSON.stringify({ ...JSON.parse(file), ...changes });
}

/** The file with a checksum that is true of its present contents. */
export function sealed(file: string): string {
  const { checksum: _stale, ...document } = JSON.parse(file);
  return edited(file, { checksum: hashData(document).toString(16).padStart(8, "0") });
}

export function asLink(file: string): string {
  return `${SITE}#/replay?data=${Buffer.from(deflateSync(strToU8(file))).toString("base64url")}`;
}

export function codesOf(loaded: Loaded<unknown>): string[] {
  return loaded.ok ? [] : loaded.problems.map(({ code }) => code);
}
