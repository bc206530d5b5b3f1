/** What an ability's figures may be, in cells and seconds. */

import * as v from "valibot";
import { between } from "../../../../shared/formats/schemas.ts";
import { amount, fraction } from "./units.ts";

const common = {
  cooldown: between(5, 600),
  radius: between(0, 3),
  /** Until a barrage lands, or for which the others last. */
  seconds: between(0.1, 10),
};

/** Only those that can be used in this round. */
export const abilitiesSchema = v.partial(
  v.object({
    /** Its damage ignores armour, and grows as the enemies' health does. */
    barrage: v.object({ ...common, damage: amount }),
    barricade: v.object(common),
    /** Towers gain this fraction of their rate, and cannot be jammed. */
    rally: v.object({ ...common, rate: fraction }),
  }),
);
