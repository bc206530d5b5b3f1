/** What an enemy's figures may be, in cells, seconds and coins. The bounds limit the work per tick. */

import * as v from "valibot";
import { between, integer } from "../../../../shared/formats/schemas.ts";
import { ENEMY_KINDS } from "../kinds.ts";
import { amount, fraction } from "./units.ts";

const health = integer(1, 1_000_000);
const every = between(1, 60);
const reach = between(0, 4);

const enemySchema = v.object({
  health,
  speed: between(0.1, 6),
  pay: amount,
  /** It comes off each hit, which always does at least 1. */
  armour: amount,
  radius: between(0.2, 0.5),
  /** Shells, fire on the ground and barricades miss an aircraft. A "direct" one leaves the road. */
  flight: v.optional(v.picklist(["road", "direct"])),
  /** The fraction of a chill that it shrugs off. With any, neither ice nor a barricade stops it. */
  steady: v.optional(fraction),
  /** In bursts it goes `times` as fast, unless it is chilled. */
  sprint: v.optional(v.object({ times: between(1, 5), seconds: between(0, 10), every })),
  /** It takes hits first. Once left alone for `delay`, it regains `regrowth` of itself a second. */
  shield: v.optional(v.object({ health, delay: between(0, 60), regrowth: fraction })),
  /** It lets out `count` with each of `litters` equal parts of its health that it loses. */
  brood: v.optional(
    v.object({ kind: v.picklist(ENEMY_KINDS), count: integer(1, 12), litters: integer(1, 12) }),
  ),
  /** It gives this fraction of its own full health to each enemy in reach, but for other healers. */
  heal: v.optional(v.object({ share: fraction, reach, every })),
  /** It stops the `count` dearest weapons in reach. */
  jam: v.optional(v.object({ count: integer(1, 8), seconds: between(0, 20), reach, every })),
  /**
   * Only a tower beside it can aim at it, unless a beacon shows it. It hides those within `cloak`
   * too, and regains `recovery` of its health for each second that it is not shown.
   */
  stealth: v.optional(v.object({ cloak: v.optional(reach), recovery: v.optional(fraction) })),
  /** Having taken a heart, it comes in again. */
  returns: v.optional(v.boolean()),
});

export type EnemyTuning = v.InferOutput<typeof enemySchema>;

/** Only the kinds that come in this round. */
export const enemiesSchema = v.pipe(
  v.partial(v.object(v.entriesFromList(ENEMY_KINDS, enemySchema))),
  // A brood starts from its parent's place on the road, and has no brood of its own.
  v.check((enemies) =>
    Object.values(enemies).every(({ brood, flight }) => {
      const young = brood && enemies[brood.kind];
      return !brood || (young && !young.brood && ![flight, young.flight].includes("direct"));
    }),
  ),
);
