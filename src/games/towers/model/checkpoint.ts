/** A round as a wave is about to begin, from which a lost level can be tried again. */

import * as v from "valibot";
import { between, integer } from "../../../shared/formats/schemas.ts";
import { MAX_PLAYERS } from "../../../shared/round.ts";
import { TARGETINGS } from "./commands.ts";
import { ENEMY_KINDS, SPECIALISED, TOWER_KINDS } from "./kinds.ts";
import { MAP_SIDE, MAX_WAVES } from "./level.ts";

export const HEARTS = 5;

const MAX_CELLS = MAP_SIDE.max * MAP_SIDE.max;
const cell = integer(0, MAX_CELLS - 1);
const total = integer(0, 1e15);
const upTo = <Item extends v.GenericSchema>(count: number, item: Item) =>
  v.pipe(v.array(item), v.maxLength(count));

const placementEntries = {
  cell,
  kind: v.picklist(TOWER_KINDS),
  tier: integer(1, SPECIALISED),
  branch: integer(0, 1),
};

const workEntries = {
  /** The health and shields that it took off. */
  damage: between(0, 1e18),
  kills: total,
};

/** What the towers of one kind on one cell have done. The tier is that of the latest. */
const reportSchema = v.object({
  ...placementEntries,
  ...workEntries,
  /** The seconds that its chill and ice cost the enemies, summed over them. */
  delay: between(0, 1e15),
  /** The part of other towers' damage that is owed to its aura, or to its brittleness. */
  aid: between(0, 1e18),
  /** The coins that its toll brought in. */
  tolls: total,
});

/** The running totals of a round. */
const ledgerSchema = v.object({
  kills: v.record(v.picklist(ENEMY_KINDS), total),
  /** Coins earned by source, for the score. */
  earned: v.object({ kills: total, early: total }),
  /** For each player: the coins spent, and the points for the kills of the towers that they bought. */
  accounts: upTo(MAX_PLAYERS, v.object({ spent: total, points: total })),
  reports: upTo(MAX_CELLS * TOWER_KINDS.length, reportSchema),
  barrages: v.object(workEntries),
});

export const checkpointSchema = v.object({
  /** The wave that comes next. */
  wave: integer(2, MAX_WAVES),
  money: total,
  hearts: integer(1, HEARTS),
  towers: upTo(
    MAX_CELLS,
    v.object({
      ...placementEntries,
      targeting: v.picklist(TARGETINGS),
      spent: total,
      /** The player who paid for each tier, the builder first. */
      buyers: v.pipe(upTo(SPECIALISED, integer(0, MAX_PLAYERS - 1)), v.minLength(1)),
    }),
  ),
  cleared: upTo(MAX_CELLS, cell),
  ledger: ledgerSchema,
});

export type Checkpoint = v.InferOutput<typeof checkpointSchema>;
export type BuiltTower = Checkpoint["towers"][number];
export type Ledger = Checkpoint["ledger"];
export type TowerReport = Ledger["reports"][number];
