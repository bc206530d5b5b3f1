/** The effects of the players' abilities. What lasts is drawn from the zones and the towers. */

import type { Effects, Recipes } from "../effects.ts";
import { CELL_PIXELS } from "../layout.ts";
import { IMPACTS } from "../zones.ts";

export function abilityRecipes(effects: Effects): Recipes {
  const { important, ground, shake } = effects;
  return {
    barrage: (at, radius) => {
      important.scatter(at, 10, 32, { sprite: "clod", life: 0.9, hop: 20 });
      for (const [index, { x, y }] of IMPACTS.entries()) {
        const place = { right: x * radius * CELL_PIXELS, up: -y * radius * CELL_PIXELS };
        ground.add(at, { ...place, sprite: "scorch", frame: index, life: 4, opacity: 0.4 });
        const delay = (index % 3) * 0.07;
        important.add(at, { ...place, sprite: "shellburst-large", delay, life: 0.55 });
      }
      effects.ripple(at, "wave-gold", radius * 1.4, 0.25);
      shake.add(3, at.born);
    },
    barricade: (at) => {
      important.add(at, { sprite: "dust", up: -4, delay: 0.1, life: 0.45 });
      shake.add(1.2, at.born);
    },
    rally: (at, radius) => {
      effects.ripple(at, "wave-gold", radius, 0.35);
      important.add(at, { sprite: "icon-rally", frame: 0, up: 6, margin: 18, life: 1, driftY: -9 });
      important.scatter(at, 10, radius * CELL_PIXELS, { sprite: "sparkle", life: 0.9, fall: -8 });
    },
  };
}
