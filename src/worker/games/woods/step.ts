import type { ActionList } from "../../../shared/actions.ts";
import { decideRound } from "./rules/decide-round.ts";
import { dropFalseFloors } from "./rules/drop-false-floors.ts";
import { fightBoss } from "./rules/fight-boss.ts";
import { flyKnives } from "./rules/fly-knives.ts";
import { hurtHeroes } from "./rules/hurt-heroes.ts";
import { moveBoards } from "./rules/move-boards.ts";
import { moveHeroes } from "./rules/move-heroes.ts";
import { moveMonsters } from "./rules/move-monsters.ts";
import { nameSounds } from "./rules/name-sounds.ts";
import { pairRules } from "./rules/pair-rules.ts";
import { springSpikes } from "./rules/spring-spikes.ts";
import { throwAcorns } from "./rules/throw-acorns.ts";
import { touchThings } from "./rules/touch-things.ts";
import type { Events, WoodsState } from "./state.ts";

export function step(state: WoodsState, actions: readonly ActionList[], events: Events): void {
  state.tick++;
  state.clock++;
  if (state.boss) {
    fightBoss(state, state.boss, actions, events);
  } else {
    moveBoards(state, events);
    moveHeroes(state, actions, events);
    moveMonsters(state, events);
    flyKnives(state, events);
    throwAcorns(state, actions, events);
    springSpikes(state, events);
    dropFalseFloors(state, events);
    touchThings(state, events);
    hurtHeroes(state, events);
    pairRules(state).keepTogether(state, actions, events);
  }
  decideRound(state, events);
  nameSounds(state, events);
}
