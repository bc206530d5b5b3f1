/** Carries out moves as fingers would: a turn waits for the one before it, and a shot comes late. */

import { below, type Random } from "../../../../../worker/core/random.ts";
import { Tile, tilesUnder } from "../../../model/terrain.ts";
import { NEVER } from "../course.ts";
import type { Move } from "../follow-plan.ts";
import type { FieldView } from "../world-view.ts";
import type { Skill } from "./skill.ts";

/** Ticks. In a longer wait on ice, the tank would slide past its turning, to and fro for ever. */
const TURNING_ON_ICE = 4;

export class Hands {
  private turnedAt = -NEVER;
  private firesAt = NEVER;

  constructor(
    private readonly skill: Skill,
    private readonly random: Random,
  ) {}

  perform({ self, terrain }: FieldView, { steer, fire }: Move, now: number): Move {
    const { trigger, turning } = this.skill;
    if (fire && this.firesAt === NEVER) {
      this.firesAt = now + trigger / 2 + below(this.random, trigger + 1);
    }
    const fires = now >= this.firesAt;
    if (fires) this.firesAt = NEVER;
    if (steer === null || steer === self.direction) return { steer, fire: fires };

    const wait = tilesUnder(terrain, self, 1) & Tile.ice ? TURNING_ON_ICE : turning;
    if (fires || now - this.turnedAt < wait) return { steer: null, fire: fires };
    this.turnedAt = now;
    return { steer, fire: false };
  }
}
