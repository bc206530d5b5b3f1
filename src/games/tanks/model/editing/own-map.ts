/** A player's map as the text of a user file: in the library, in backups and in links. */

import * as v from "valibot";
import { accept, refuse } from "../../../../shared/checked.ts";
import {
  type Format,
  type Loaded,
  loadDocument,
  toDocument,
} from "../../../../shared/formats/format.ts";
import { integer, text } from "../../../../shared/formats/schemas.ts";
import {
  MAX_USER_FILE_NAME_LENGTH,
  type SharedFile,
} from "../../../../shared/formats/user-file.ts";
import { hashData } from "../../../../shared/hash.ts";
import { ENEMY_KINDS, MAX_LEVEL_NAME_LENGTH } from "../level.ts";
import { draftSchema } from "../level-schema.ts";
import { inReadingOrder, type MapDraft } from "../map/draft.ts";
import { normaliseName } from "../map/settings.ts";

export const MAP_KIND = "map";
export const MAX_FILE_NAME_LENGTH = 255;

export interface OwnMap {
  draft: MapDraft;
  /** The imported file's name (empty for a link), and the digest of the draft at import. */
  origin?: { file: string; digest: number };
}

export interface SavedMap extends OwnMap {
  id: string;
}

export const OWN_MAP: Format<OwnMap> = {
  name: "map",
  migrations: [],
  schema: v.object({
    draft: draftSchema,
    origin: v.optional(
      v.object({ file: text(MAX_FILE_NAME_LENGTH), digest: integer(0, 0xffffffff) }),
    ),
  }),
};

export function toUserFile({ draft, origin }: OwnMap): SharedFile {
  return {
    kind: MAP_KIND,
    name: normaliseName(draft.name.slice(0, MAX_USER_FILE_NAME_LENGTH)),
    text: JSON.stringify(toDocument(OWN_MAP, { draft, origin })),
  };
}

export function fromUserFile(userFile: SharedFile): Loaded<OwnMap> {
  const parsed = parse(userFile.text);
  return parsed.ok ? loadDocument(OWN_MAP, parsed.value) : parsed;
}

/** The same for drafts that differ only in the order of their markers. */
export function digestOf(draft: MapDraft): number {
  return hashData({ name: draft.name, ...fieldOf(draft) });
}

/** Whether two drafts differ at most in their names. */
export function isSameField(first: MapDraft, second: MapDraft): boolean {
  return JSON.stringify(fieldOf(first)) === JSON.stringify(fieldOf(second));
}

export function isSameDraft(first: MapDraft, second: MapDraft): boolean {
  return first.name === second.name && isSameField(first, second);
}

function fieldOf(draft: MapDraft) {
  const { biome, ground, walls, trees } = draft;
  const mix = Object.fromEntries(ENEMY_KINDS.map((kind) => [kind, draft.mix[kind]]));
  const markers = [draft.eagles, draft.playerSpawns, draft.enemySpawns].map(inReadingOrder);
  return { biome, ground, walls, trees, mix, markers };
}

function parse(json: string): Loaded<unknown> {
  try {
    return accept(JSON.parse(json));
  } catch {
    return refuse({ code: "wrong-format", expected: OWN_MAP.name });
  }
}

/** Numbers a name that is taken, as in "Yard (2)". A long one is cut to make room. */
export function uniqueName(wanted: string, maps: readonly OwnMap[]): string {
  const taken = new Set(maps.map(({ draft }) => normaliseName(draft.name)));
  const [stem] = splitNumber(wanted);
  let name = wanted;
  for (let number = 2; taken.has(normaliseName(name)); number++) {
    const ending = ` (${number})`;
    name = normaliseName(stem.slice(0, MAX_LEVEL_NAME_LENGTH - ending.length) + ending);
  }
  return name;
}

export function splitNumber(name: string): [stem: string, ending: string] {
  const [ending = ""] = / \(\d{1,5}\)$/.exec(name) ?? [];
  return [name.slice(0, name.length - ending.length), ending];
}
