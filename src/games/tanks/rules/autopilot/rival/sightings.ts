/**
 * What the computer knows of its rivals: their tanks, shells and mortars as they were a reaction
 * time ago. Trees hide a tank from it, and it overlooks some shells.
 */

import type { Point } from "../../../../../shared/geometry.ts";
import { chance, type Random } from "../../../../../worker/core/random.ts";
import { CELL, separation } from "../../../model/geometry.ts";
import { type Arena, TREES } from "../../../model/level.ts";
import { EntityType, Flag, type TankEntity } from "../../../model/snapshot.ts";
import type { Skill } from "./skill.ts";

/** A tank under trees is seen from this near, when it fires, and at a glimpse every so many ticks. */
const SEEN_WITHIN = 2 * CELL;
const GLIMPSE_EVERY = 100;

export class Sightings {
  tanks: TankEntity[] = [];
  /** Where mortar shells are about to land. */
  blasts: Point[] = [];
  /** By id, whether each shell that has had time to be noticed was. */
  private shells = new Map<number, boolean>();
  private readonly frames: TankEntity[][] = [];
  private now = 0;

  constructor(
    private readonly map: Arena,
    private readonly skill: Skill,
    private readonly random: Random,
  ) {}

  /** Call once a tick, with the entities that belong to rivals. */
  update(rivals: TankEntity[], viewer: Point | undefined): void {
    const { frames, skill, random } = this;
    frames.push(rivals);
    if (frames.length > skill.reaction + 1) frames.shift();
    const frame = frames[0] ?? [];
    const ofType = (type: number) => frame.filter((entity) => entity.type === type);
    const shells = ofType(EntityType.bullet);
    this.shells = new Map(
      shells.map(({ id }) => [id, this.shells.get(id) ?? !chance(random, skill.oversight)]),
    );
    this.blasts = ofType(EntityType.sight).filter(({ flags }) => flags & Flag.incoming);

    const isGlimpse = ++this.now % GLIMPSE_EVERY === 0;
    this.tanks = ofType(EntityType.player).map((tank) => {
      const isSeen =
        isGlimpse ||
        !this.isUnderTrees(tank) ||
        (viewer && separation(viewer, tank) < SEEN_WITHIN) ||
        shells.some(({ player }) => player === tank.player);
      return isSeen ? tank : (this.tanks.find(({ id }) => id === tank.id) ?? tank);
    });
  }

  hasNoticed(shell: TankEntity): boolean {
    return this.shells.get(shell.id) === true;
  }

  private isUnderTrees({ x, y }: Point): boolean {
    return this.map.trees[Math.floor(y / CELL)]?.[Math.floor(x / CELL)] === TREES;
  }
}
