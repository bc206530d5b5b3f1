import { reducesMotion } from "../../../main/platform/device-features.ts";
import { drawLayer, type Painter, type SceneSize } from "../../../main/render/painter.ts";
import { oneShotsIn } from "../../../main/views/one-shots.ts";
import type { View } from "../../../main/views/view.ts";
import type { Point } from "../../../shared/geometry.ts";
import type { Frame } from "../../../shared/snapshot.ts";
import { muncherInfo } from "../info.ts";
import { Cell } from "../model/cells.ts";
import type { MuncherLevel } from "../model/level.ts";
import {
  EntityType,
  Flag,
  type MuncherEntity,
  type MuncherHud,
  type MuncherSounds,
} from "../model/snapshot.ts";
import {
  drawBeacon,
  drawDisc,
  drawHeldTurn,
  drawHero,
  drawKeeper,
  drawSeatShape,
  drawShadow,
} from "./actors.ts";
import type { Context, MuncherAtlas } from "./art.ts";
import { Effects } from "./effects.ts";
import { Field } from "./field.ts";
import {
  drawBlossom,
  drawChilli,
  drawFruit,
  drawGate,
  drawMotes,
  drawStraySeed,
  findBuds,
} from "./garden.ts";
import { spotsHolding } from "./ground.ts";
import { asFleeing, has } from "./poses.ts";
import {
  atBothEdges,
  createMotion,
  fromUnits,
  middleOf,
  sizeOf,
  spreadInStalls,
} from "./positions.ts";

/** Ticks between the puffs that a burning hero or a singed keeper leaves behind. */
const TRAIL_GAP = 4;

export class MuncherView implements View<MuncherHud> {
  readonly size: SceneSize;
  private readonly field: Field;
  private readonly effects: Effects;
  private readonly gates: Point[];
  private readonly buds: Point[];
  private readonly motion = createMotion();
  private hud: MuncherHud | null = null;
  private trailedAt = 0;

  constructor(
    private readonly atlas: MuncherAtlas,
    private readonly level: MuncherLevel,
  ) {
    const { width, height } = sizeOf(level.ground);
    this.size = { narrowest: width, widest: width, height };
    this.field = new Field(atlas, level);
    this.effects = new Effects(atlas, { width, height });
    this.gates = spotsHolding(level.ground, Cell.door).map(middleOf);
    this.buds = findBuds(level);
  }

  accept(frame: Frame<MuncherHud>): void {
    const { tick, terrain, hud, events } = frame;
    const { motion } = this;
    motion.accept(frame);
    this.hud = hud;
    if (terrain) this.field.lay(terrain.cells);
    const shots = oneShotsIn<MuncherSounds>(events, muncherInfo.ticksPerSecond, motion.earlierTick);
    for (const { shot, began } of shots) this.effects.start(shot, began);
    if (hud.phase === "playing") this.leaveTrails(tick);
  }

  forget(): void {
    this.motion.forget();
    this.effects.clear();
  }

  draw(painter: Painter, blend: number, time: number): void {
    const { atlas, effects, level } = this;
    const context = { painter, atlas, time, isMotionReduced: reducesMotion() };
    const entities = this.motion.at(blend).map((entity) => ({ ...entity, ...fromUnits(entity) }));

    effects.shake.apply(painter, time);
    drawLayer(painter, this.field.layer);
    effects.dust.draw(painter, time);
    if (level.theme === "orchard") for (const disc of entities) drawDisc(context, disc);
    else this.drawMaze(context, entities);
    const heroes = entities.filter(({ type }) => type === EntityType.hero);
    if (heroes.length > 1)
      for (const hero of heroes) drawSeatShape(context, hero, sizeOf(level.ground));
    effects.draw(context);
    if (!context.isMotionReduced) drawMotes(context, level);
  }

  private drawMaze(context: Context, entities: readonly MuncherEntity[]): void {
    const { effects } = this;
    const { time } = context;
    const shown = entities
      .flatMap((entity) => atBothEdges(entity, this.size.widest))
      .sort((first, second) => first.y - second.y);
    const ofType = (type: number) => shown.filter((entity) => entity.type === type);
    const [heroes, keepers] = [ofType(EntityType.hero), spreadInStalls(ofType(EntityType.keeper))];
    const hasWon = this.hud?.outcome === "won";

    if (hasWon && heroes[0])
      drawBlossom(context, this.buds, heroes[0], time - (effects.wonAt ?? 0));
    for (const chilli of this.field.chillies) drawChilli(context, chilli);
    for (const seed of this.field.strays) drawStraySeed(context, seed);
    for (const entity of shown) drawShadow(context, entity);
    for (const gate of this.gates) drawGate(context, gate, keepers);
    for (const fruit of ofType(EntityType.fruit)) drawFruit(context, fruit);
    for (const keeper of keepers) drawKeeper(context, hasWon ? asFleeing(keeper) : keeper);
    for (const hero of heroes) {
      const input = { time, hasWon, sinceBite: effects.sinceBite(hero.variant, time) };
      if (this.hud?.phase === "ready") drawBeacon(context, hero);
      drawHero(context, hero, input, effects.stretchOf(hero.variant, time));
      if (!hasWon) drawHeldTurn(context, hero);
    }
  }

  private leaveTrails(tick: number): void {
    if (Math.abs(tick - this.trailedAt) < TRAIL_GAP) return;
    this.trailedAt = tick;
    const born = tick / muncherInfo.ticksPerSecond;
    for (const entity of this.motion.entities) {
      if (!has(entity, Flag.fiery | Flag.eaten)) continue;
      const { x, y } = fromUnits(entity);
      const sprite = has(entity, Flag.eaten) ? "soot" : "ember";
      this.effects.dust.add({ sprite, x, y: y + Math.sin(tick) * 4, born, life: 0.5, driftY: -7 });
    }
  }
}
