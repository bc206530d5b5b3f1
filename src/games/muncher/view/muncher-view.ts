import { reducesMotion } from "../../../main/platform/device-features.ts";
import type { Painter, SceneSize } from "../../../main/render/painter.ts";
import { oneShotsIn } from "../../../main/views/one-shots.ts";
import type { View } from "../../../main/views/view.ts";
import type { Point, Size } from "../../../shared/geometry.ts";
import type { Frame } from "../../../shared/snapshot.ts";
import { muncherInfo } from "../info.ts";
import { Cell } from "../model/cells.ts";
import type { MuncherSetup } from "../model/setup.ts";
import { Flag, type MuncherHud, type MuncherSounds, NO_PLAYER } from "../model/snapshot.ts";
import {
  drawBeacon,
  drawCrown,
  drawDisc,
  drawHeldTurn,
  drawHero,
  drawKeeper,
  drawSeatShape,
  drawShadow,
} from "./actors.ts";
import type { Context, MuncherAtlas } from "./art.ts";
import { DrawList } from "./draw-list.ts";
import { Effects } from "./effects.ts";
import { Field } from "./field.ts";
import { drawBlossom, drawChilli, drawFruit, drawGate, drawStraySeed, findBuds } from "./garden.ts";
import { spotsHolding } from "./ground.ts";
import { createMotes } from "./motes.ts";
import { has } from "./poses.ts";
import { createMotion, middleOf, sizeOf } from "./positions.ts";

/** Ticks between the puffs that an animal leaves behind. */
const TRAIL_GAP = 4;

export class MuncherView implements View<MuncherHud> {
  readonly size: SceneSize;
  private readonly bounds: Size;
  private readonly field: Field;
  private readonly effects: Effects;
  private readonly gates: Point[];
  private readonly buds: Point[];
  private readonly drawMotes?: (context: Context) => void;
  private readonly motion = createMotion();
  private readonly shown: DrawList;
  private readonly shapes: Point[] = [];
  private hud: MuncherHud | null = null;
  private trailedAt = 0;

  constructor(
    private readonly atlas: MuncherAtlas,
    private readonly setup: MuncherSetup,
  ) {
    const { map } = setup;
    this.bounds = sizeOf(map.ground);
    const { width, height } = this.bounds;
    this.size = { narrowest: width, widest: width, height };
    this.field = new Field(atlas, map);
    this.effects = new Effects(atlas, this.bounds);
    this.gates = spotsHolding(map.ground, Cell.door).map(middleOf);
    this.buds = findBuds(map);
    this.shown = new DrawList(map.theme === "orchard" ? undefined : width);
    if (map.theme !== "orchard") this.drawMotes = createMotes(map.theme, this.bounds);
  }

  accept(frame: Frame<MuncherHud>): void {
    const { tick, terrain, hud, events } = frame;
    const { motion } = this;
    motion.accept(frame);
    this.hud = hud;
    if (terrain) this.field.lay(terrain.cells);
    const shots = oneShotsIn<MuncherSounds>(events, muncherInfo.ticksPerSecond, motion.earlierTick);
    for (const { shot, began } of shots) this.effects.start(shot, began);
    if (hud.phase !== "playing" || Math.abs(tick - this.trailedAt) < TRAIL_GAP) return;
    this.trailedAt = tick;
    for (const entity of motion.entities)
      this.effects.trail(entity, tick / muncherInfo.ticksPerSecond);
  }

  forget(): void {
    this.motion.forget();
    this.effects.clear();
  }

  draw(painter: Painter, blend: number, time: number): void {
    const { atlas, effects, shown, setup, hud } = this;
    const context = { painter, atlas, time, isMotionReduced: reducesMotion() };
    shown.fill(this.motion.at(blend));

    effects.shake.apply(painter, time);
    this.field.draw(painter);
    effects.dust.draw(painter, time);
    if (setup.map.theme === "orchard") this.drawDiscs(context);
    else if (hud) {
      this.drawGarden(context, hud);
      this.drawKeepers(context, hud);
      this.drawHeroes(context, hud);
    }
    if (setup.players > 1) this.drawSeatShapes(context);
    effects.draw(context);
    if (!context.isMotionReduced) this.drawMotes?.(context);
  }

  private drawDiscs(context: Context): void {
    for (const disc of this.shown.heroes) {
      if (this.hud?.phase === "ready") drawBeacon(context, disc);
      drawDisc(context, disc);
    }
  }

  private drawGarden(context: Context, { outcome }: MuncherHud): void {
    const { heroes, keepers, fruit } = this.shown;
    if (outcome === "won" && heroes[0])
      drawBlossom(context, this.buds, heroes[0], context.time - (this.effects.wonAt ?? 0));
    for (const chilli of this.field.chillies) drawChilli(context, chilli);
    for (const seed of this.field.strays) drawStraySeed(context, seed);
    for (const hero of heroes) drawShadow(context, hero);
    for (const keeper of keepers) drawShadow(context, keeper);
    for (const gate of this.gates) drawGate(context, gate, keepers);
    for (const each of fruit) {
      drawShadow(context, each);
      drawFruit(context, each);
    }
  }

  private drawKeepers(context: Context, { phase, outcome, hunt }: MuncherHud): void {
    for (const keeper of this.shown.keepers) {
      // They hide their faces when the maze is cleared.
      if (outcome === "won" && !hunt) keeper.flags = Flag.fleeing;
      if (keeper.player !== NO_PLAYER && phase === "ready") drawBeacon(context, keeper);
      drawKeeper(context, keeper);
      if (!outcome) drawHeldTurn(context, keeper);
    }
  }

  private drawHeroes(context: Context, { phase, outcome, hunt }: MuncherHud): void {
    const { effects } = this;
    const { time } = context;
    const hasWon = hunt ? hunt.haul > 0 && hunt.timesCaught === 0 : outcome === "won";
    for (const hero of this.shown.heroes) {
      const input = { time, hasWon, sinceBite: effects.sinceBite(hero.player, time) };
      // In a hunt, a caught Pip comes back somewhere new.
      if (phase === "ready" || (hunt && has(hero, Flag.shielded))) drawBeacon(context, hero);
      drawHero(context, hero, input, effects.stretchOf(hero.player, time));
      if (hunt && !hasWon) drawCrown(context, hero);
      if (!hasWon) drawHeldTurn(context, hero);
    }
  }

  private drawSeatShapes(context: Context): void {
    const { shown, bounds, shapes } = this;
    shapes.length = 0;
    for (const keeper of shown.keepers) drawSeatShape(context, keeper, bounds, shapes);
    for (const hero of shown.heroes) drawSeatShape(context, hero, bounds, shapes);
  }
}
