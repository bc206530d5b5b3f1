/** What the parts of the reader share while they work through one map and its companion files. */

import { refuse } from "../checked.ts";
import type { Element, Parsed } from "./element.ts";
import type { Unpack } from "./inflate.ts";
import {
  hasTooManyElements,
  isTooLarge,
  MAX_CELLS,
  MAX_ELEMENTS,
  MAX_FILE_BYTES,
  MAX_FILE_MEGABYTES,
} from "./limits.ts";
import type { TiledProblem } from "./problems.ts";
import { parseTmx } from "./tmx/xml.ts";

/** See every-format.ts. */
export interface ExtraFormats {
  readonly json?: (text: string) => Parsed;
  /** By the name that a layer gives its compression. */
  readonly unpackers?: ReadonlyMap<string, Unpack | undefined>;
}

/** Gives the text of a file that came along with the map, by its path from the map's folder. */
export type Companion = (path: string) => string | undefined;

export interface ReadContext {
  readonly formats: ExtraFormats;
  readonly problems: TiledProblem[];
  /** Below zero, no more layers or chunks are read. */
  cellsLeft: number;
  /** The root of a companion file of that kind. */
  open(path: string, kind: "tileset" | "template"): Element | "missing" | "unreadable";
}

export function createReadContext(formats: ExtraFormats, companion: Companion): ReadContext {
  const problems: TiledProblem[] = [];
  // Many paths can name one file, so limit the total bytes parsed.
  let bytesLeft = MAX_FILE_BYTES;
  const open: ReadContext["open"] = (file, kind) => {
    if (bytesLeft < 0) return "unreadable";
    const text = companion(file);
    if (text === undefined) return "missing";
    bytesLeft -= text.length;
    if (bytesLeft < 0) {
      problems.push({ code: "companions-too-large", file, megabytes: MAX_FILE_MEGABYTES });
      return "unreadable";
    }
    const root = parseFile(text, formats);
    if (root.ok && root.value.name === kind) return root.value;
    problems.push({ code: `${kind}-unreadable`, file });
    return "unreadable";
  };
  return { formats, problems, cellsLeft: MAX_CELLS, open };
}

/** Tells the formats apart by their content, not by a file name. */
export function parseFile(text: string, { json }: ExtraFormats): Parsed {
  if (isTooLarge(text)) return refuse({ code: "file-too-large", megabytes: MAX_FILE_MEGABYTES });
  // Trimming also removes a byte-order mark.
  const content = text.trim();
  if (content === "") return refuse({ code: "file-empty" });
  const isXml = content.startsWith("<");
  if (hasTooManyElements(content, isXml ? "<" : "{")) {
    return refuse({ code: "too-many-elements", limit: MAX_ELEMENTS });
  }
  if (isXml) return parseTmx(content);
  if (!/^[{[]/.test(content)) return refuse({ code: "not-tiled" });
  return json ? json(content) : refuse({ code: "json-unsupported" });
}
