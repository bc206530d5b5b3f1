/** The effect that each one-shot starts. */

import type { Effects, Recipes } from "../effects.ts";
import { abilityRecipes } from "./abilities.ts";
import { enemyRecipes } from "./enemies.ts";
import { fieldRecipes } from "./field.ts";
import { towerRecipes } from "./towers.ts";

export function createRecipes(effects: Effects): Recipes {
  return {
    ...towerRecipes(effects),
    ...abilityRecipes(effects),
    ...enemyRecipes(effects),
    ...fieldRecipes(effects),
  };
}
