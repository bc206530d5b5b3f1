/**
 * Tells a game's tileset from the others in a map. A game reads tiles by their numbers, and every
 * tileset has a tile of each number, so a flower would otherwise be read as a wall.
 */

import { accept, type Checked, refuse } from "../checked.ts";
import type { TiledMap, Tileset } from "./model.ts";
import type { TiledProblem } from "./problems.ts";
import { nameKey } from "./spelling.ts";
import type { Tile } from "./tiles.ts";

export interface GameTileset {
  /** What the tileset, its file or its picture is called. The first is the usual name. */
  readonly names: readonly [string, ...string[]];
  readonly tileCount: { readonly min: number; readonly max: number };
}

export type IsOwnTile = (tile: Tile) => boolean;

/** What a file manager or a browser adds to the name of a second copy. */
const COPY_MARK = /(copy)?(\(\d+\))?$/;
const LONGEST_PATH = 260;

/**
 * A tileset is the game's if its name matches, or if it is in `proven` (identified by how the map
 * uses it). Otherwise the only one of the right size is taken, since tilesets get renamed.
 */
export function findOwnTiles(
  { tilesets }: TiledMap,
  game: GameTileset,
  proven: Iterable<Tileset> = [],
): Checked<IsOwnTile, TiledProblem> {
  const named = tilesets.filter((tileset) => hasGameName(tileset, game));
  // When a tileset matches by name, others must also match in size.
  const fits = (tileset: Tileset) => named.length === 0 || hasRightSize(tileset, game);
  let own = [...named, ...[...proven].filter(fits)];
  if (own.length === 0) {
    own = tilesets.filter((tileset) => hasRightSize(tileset, game));
    if (new Set(own.map(identityOf)).size > 1) {
      return refuse({ code: "tileset-unclear", name: game.names[0] });
    }
  }
  const identities = new Set(own.map(identityOf));
  const listed = new Set(tilesets.map(identityOf));
  // Only a template can name a tileset that the map does not list.
  const judge = (tileset: Tileset) =>
    identities.has(identityOf(tileset)) ||
    (!listed.has(identityOf(tileset)) && hasRightSize(tileset, game));
  const verdicts = new Map<Tileset, boolean>();
  return accept(({ tileset }) => {
    if (!tileset) return true;
    const isOwn = verdicts.get(tileset) ?? judge(tileset);
    verdicts.set(tileset, isOwn);
    return isOwn;
  });
}

export function hasGameName({ source, definition }: Tileset, { names }: GameTileset): boolean {
  return [source, definition?.name, definition?.image].some((path = "") =>
    names.includes(stemOf(path).replace(COPY_MARK, "")),
  );
}

/** What messages call it. */
export function tilesetName(tileset: Tileset | undefined): string {
  return tileset?.source ?? tileset?.definition?.name ?? "";
}

function hasRightSize({ definition }: Tileset, { tileCount }: GameTileset): boolean {
  const count = definition?.tileCount;
  return !count || (count >= tileCount.min && count <= tileCount.max);
}

/** A template names the map's tileset again, by a path from its own folder. */
function identityOf(tileset: Tileset): string | Tileset {
  return tileset.source ? stemOf(tileset.source) : tileset;
}

function stemOf(path: string): string {
  const file = path.slice(-LONGEST_PATH).split(/[/\\]/).at(-1) ?? "";
  return nameKey(file.replace(/\.[^.]*$/, ""));
}
