/**
 * Turns a contest's snapshots into the view that co-op's autopilot has, with rivals as the enemies.
 * It knows its own side, the terrain and the bonuses at once, and its rivals only by its sightings.
 */

import type { Point } from "../../../../../shared/geometry.ts";
import type { Snapshot, Terrain } from "../../../../../shared/snapshot.ts";
import type { Random } from "../../../../../worker/core/random.ts";
import { sideOf } from "../../../model/contest/modes.ts";
import { ringCount } from "../../../model/contest/rings.ts";
import type { ContestSetup } from "../../../model/contest/setup.ts";
import type { ContestHud } from "../../../model/contest/snapshot.ts";
import { centreOf, moved, TANK_RADIUS } from "../../../model/geometry.ts";
import {
  EntityType,
  Flag,
  NO_PLAYER,
  TANK_ENTITIES,
  type TankEntity,
} from "../../../model/snapshot.ts";
import { clearanceAhead, STOPS_TANKS } from "../../../model/terrain.ts";
import { unitsPerTick } from "../../units.ts";
import {
  type FieldView,
  type SeenBullet,
  type SeenTank,
  seePartner,
  seePlayer,
} from "../world-view.ts";
import { ArenaTerrain, isInsideRing } from "./arena-terrain.ts";
import { Sightings } from "./sightings.ts";
import type { Skill } from "./skill.ts";

/** Seconds before a ring lands from which it keeps out of it. */
const RING_NOTICE = 6;

export interface SeenRival extends SeenTank {
  player: number;
}

/** `self` is the mortar's sight for a player who is out. */
export interface ContestView extends FieldView {
  setup: ContestSetup;
  hud: ContestHud;
  enemies: SeenRival[];
  isOut: boolean;
  /** The ring that is about to land, unless it is the last, from which there is no escape. */
  fallingRing: number | null;
  blasts: Point[];
}

export class Senses {
  private readonly sightings: Sightings;
  private readonly terrain: ArenaTerrain;
  private readonly side: number;
  private view: ContestView | null = null;

  constructor(
    private readonly setup: ContestSetup,
    private readonly seat: number,
    private readonly skill: Skill,
    random: Random,
  ) {
    this.side = sideOf(setup.mode, seat);
    const eagle = setup.map.eagles[this.side];
    this.sightings = new Sightings(setup.map, skill, random);
    this.terrain = new ArenaTerrain(setup.map, eagle && centreOf(eagle));
  }

  /** Call once a tick. Null while the player has nothing to steer. */
  perceive(snapshot: Snapshot<ContestHud>): ContestView | null {
    const { setup, seat, sightings } = this;
    const { hud } = snapshot;
    const entities = TANK_ENTITIES.unpack(snapshot.entities);
    const own = entities.find(({ player, type }) => player === seat && type !== EntityType.bullet);
    sightings.update(
      entities.filter((entity) => this.isRival(entity)),
      own,
    );
    if (!own || own.flags & Flag.appearing) return null;

    const ofType = (type: number) => entities.filter((entity) => entity.type === type);
    const fallingRing = fallingRingOf(setup, hud);
    const isClear = fallingRing !== null && isInsideRing(setup.map, fallingRing, own);
    const terrain = this.terrain.from(snapshot.terrain, isClear ? fallingRing : null);
    const enemies = sightings.tanks.map((tank) => this.anticipate(terrain, tank));
    const partners = ofType(EntityType.player)
      .filter((tank) => tank !== own && !this.isRival(tank))
      .map((tank) => seePartner(setup, tank, entities, this.view));
    this.view = {
      setup,
      hud,
      player: seat,
      terrain,
      self: seePlayer(setup, own),
      isOut: own.type === EntityType.sight,
      partners,
      enemies,
      others: [...enemies, ...partners],
      bullets: ofType(EntityType.bullet)
        .filter((shell) => shell.player === seat || sightings.hasNoticed(shell))
        .map((shell) => this.seeShell(hud, shell)),
      bonuses: ofType(EntityType.bonus),
      fallingRing,
      blasts: sightings.blasts,
    };
    return this.view;
  }

  private isRival({ player }: TankEntity): boolean {
    return player !== NO_PLAYER && sideOf(this.setup.mode, player) !== this.side;
  }

  private anticipate(terrain: Terrain, entity: TankEntity): SeenRival {
    const tank = seePlayer(this.setup, entity);
    const { reaction, anticipation } = this.skill;
    const most = tank.flags & Flag.moving ? Math.round(tank.speed * reaction * anticipation) : 0;
    const driven = clearanceAhead(terrain, tank, TANK_RADIUS, tank.direction, STOPS_TANKS, most);
    return { ...tank, ...moved(tank, tank.direction, driven), player: entity.player };
  }

  private seeShell(hud: ContestHud, { id, x, y, facing, player }: TankEntity): SeenBullet {
    const { tiers } = this.setup.tuning;
    const { bulletSpeed } = tiers[(hud.players[player]?.tier ?? 1) - 1] ?? tiers[0];
    const owner = player === this.seat ? player : NO_PLAYER;
    return { id, x, y, heading: facing, speed: unitsPerTick(bulletSpeed), player: owner };
  }
}

function fallingRingOf({ mode, map }: ContestSetup, { clock, rings }: ContestHud): number | null {
  return mode === "versus" && clock <= RING_NOTICE && rings < ringCount(map) - 1 ? rings : null;
}
