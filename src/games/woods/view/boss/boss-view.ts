/** The boss fight. It is laid out from the screen's width and ignores the level's tiles. */

import { reducesMotion } from "../../../../main/platform/device-features.ts";
import type { Painter } from "../../../../main/render/painter.ts";
import type { View } from "../../../../main/views/view.ts";
import type { Frame } from "../../../../shared/snapshot.ts";
import { VIEW } from "../../model/level.ts";
import type { WoodsSetup } from "../../model/setup.ts";
import { EntityType, FULL, type WoodsEntity, type WoodsHud } from "../../model/snapshot.ts";
import type { WoodsAtlas } from "../art.ts";
import { drawBackdrop } from "../backdrop.ts";
import type { Context } from "../context.ts";
import { Effects, type WoodsShot } from "../effects.ts";
import { drawDrift } from "../foreground.ts";
import { Ground } from "../ground.ts";
import { marginsOf } from "../margins.ts";
import { createMotion, readFrame } from "../read-frame.ts";
import { type Arena, arenaTilemap, drawClearing, layOutArena, tintWood } from "./arena.ts";
import { bakeFear, type FearSheet } from "./fear-sheet.ts";
import { CLAW_LANDS, DURATIONS, drawChildren, drawFear, LAST_PHASE } from "./fighters.ts";
import { drawHealthBars } from "./health-bars.ts";
import { drawRunes, placeOf } from "./runes.ts";

const ORIGIN = { x: 0, y: 0 };

export class BossView implements View<WoodsHud> {
  readonly size = VIEW;
  private readonly ground = new Ground(arenaTilemap(4));
  private readonly morningGround = new Ground(arenaTilemap(1));
  private readonly motion = createMotion();
  private readonly effects: Effects;
  private readonly fear: FearSheet;
  private arena: Arena;
  private hud: WoodsHud | null = null;

  constructor(
    private readonly atlas: WoodsAtlas,
    private readonly setup: WoodsSetup,
  ) {
    this.effects = new Effects(atlas, 4);
    this.fear = bakeFear(atlas, setup.map.phase);
    this.arena = this.arenaFor(VIEW.narrowest);
  }

  accept(frame: Frame<WoodsHud>): void {
    const before = symbolsIn(this.motion.entities);
    const { shots } = readFrame(frame, this.motion);
    const gone = before.filter(({ id }) => this.motion.entities.every((each) => each.id !== id));
    this.hud = frame.hud;
    for (const { shot, began } of shots) {
      this.react(shot, began, shot.name === "strike" ? gone.shift() : undefined);
    }
  }

  forget(): void {
    this.effects.clear();
    this.motion.forget();
  }

  draw(painter: Painter, blend: number, time: number): void {
    const { atlas, effects, fear, hud, setup } = this;
    const { moments } = effects;
    const { phase } = setup.map;
    this.arena = this.arenaFor(painter.width);
    const context = { painter, atlas, time, isMotionReduced: reducesMotion() };
    const outcome = hud?.outcome ?? null;
    const fight = { arena: this.arena, fear, phase, players: setup.players, moments, outcome };

    const { above } = marginsOf(painter);
    painter.offset(0, above);
    this.drawWood(context);
    effects.shake.apply({ ...painter, offset: (x, y) => painter.offset(x, y + above) }, time);
    drawFear(context, fight);
    drawChildren(context, fight);
    effects.particles.draw(painter, time);
    // Draw the symbols last and without shake, so that they stay readable.
    painter.offset(0, above);
    if (!outcome) drawRunes(context, this.arena, symbolsIn(this.motion.at(blend)));
    if (!hud?.boss || (outcome === "won" && phase === LAST_PHASE)) return;
    const trailing = hud.boss.health + Math.max(1 - moments.since("strike", time) * 3, 0);
    drawHealthBars(context, { ...hud.boss, trailing, players: setup.players }, setup.tuning.boss);
  }

  private arenaFor(width: number): Arena {
    const { crossing, every } = this.setup.tuning.boss;
    return layOutArena(width, crossing / every, this.setup.players);
  }

  /** The backdrop is tinted by phase, darkens on a hit, and fades to morning at the end. */
  private drawWood(context: Context): void {
    const { painter, time, isMotionReduced } = context;
    const { moments } = this.effects;
    const { phase } = this.setup.map;
    const backdrop = { theme: 4, x: 0, risen: 0 } as const;
    drawClearing(context, phase);
    drawDrift(context, backdrop);
    if (!isMotionReduced)
      tintWood(context, "ink", 0.35 * (1 - moments.since("boss-strike", time) / DURATIONS.lunge));
    this.ground.draw(context, ORIGIN);
    if (this.hud?.outcome !== "won" || phase < LAST_PHASE) return;

    const morning = {
      ...context,
      painter: faded(painter, moments.since("boss-falls", time) / DURATIONS.fade),
    };
    drawBackdrop(morning, { ...backdrop, theme: 1 }, marginsOf(painter).above);
    this.morningGround.draw(morning, ORIGIN);
  }

  private react({ name, player = 0, x }: WoodsShot, born: number, struck?: WoodsEntity): void {
    const { arena, effects } = this;
    const chest = { x: arena.fear.x + 6, y: arena.fear.y - 50 };
    effects.moments.note(name, born);
    if (name === "strike") {
      const rune = struck ? placeOf(arena, struck) : arena.runeAt(0, x ?? FULL);
      const hero = arena.heroAt(player);
      const from = { x: hero.x - 10, y: hero.y - 14 };
      const flight = { life: DURATIONS.bolt, driftX: chest.x - from.x, driftY: chest.y - from.y };
      effects.moments.note("cast", born, player);
      effects.particles.add({ sprite: "bolt", ...from, born, ...flight, facing: -1 });
      effects.play("hit", { ...rune, born }, 0.2);
      effects.glitter({ ...rune, born }, 6, 22);
      effects.play("hit", { ...chest, born: born + DURATIONS.bolt }, 0.22);
    } else if (name === "boss-strike") {
      const hero = arena.heroAt((this.setup.players - 1) >> 1);
      const lands = born + DURATIONS.lunge * CLAW_LANDS;
      effects.play("claw", { x: hero.x + 2, y: hero.y - 14, born: lands }, 0.32);
      effects.shake.add(3.5, born);
    } else if (name === "symbol") {
      effects.play("sparkle", { ...arena.runeAt(0, 0), born }, 0.25);
    } else if (name === "roar" || name === "boss-falls") {
      effects.shake.add(5, born);
      if (name === "boss-falls") effects.glitter({ ...chest, born }, 24, 70);
    }
  }
}

function symbolsIn(entities: readonly WoodsEntity[]): WoodsEntity[] {
  return entities.filter(({ type }) => type === EntityType.symbol);
}

/** Wraps a painter to multiply every opacity by `share`. */
function faded(painter: Painter, share: number): Painter {
  return {
    ...painter,
    draw: (picture, region, x, y, opacity = 1, width, height) =>
      painter.draw(picture, region, x, y, opacity * Math.min(share, 1), width, height),
  };
}
