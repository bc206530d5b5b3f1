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
import { ENEMY_KINDS } from "../level.ts";
import { inReadingOrder, type MapDraft } from "../map/draft.ts";
import { draftSchema } from "../map/draft-schema.ts";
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
