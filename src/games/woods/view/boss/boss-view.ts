/** The fight with Fear. It is laid out from the screen's width, and takes nothing from the tiles. */

import { reducesMotion } from "../../../../main/platform/device-features.ts";
import { Interpolator } from "../../../../main/render/interpolator.ts";
import type { Painter } from "../../../../main/render/painter.ts";
import type { View } from "../../../../main/views/view.ts";
import type { Frame } from "../../../../shared/snapshot.ts";
import { VIEW } from "../../model/level.ts";
import type { WoodsSetup } from "../../model/setup.ts";
import { EntityType, FULL, type WoodsEntity, type WoodsHud } from "../../model/snapshot.ts";
import type { WoodsAtlas } from "../art.ts";
import { drawBackdrop } from "../backdrop.ts";
import type { Brush } from "../brush.ts";
import { Effects, type WoodsShot } from "../effects.ts";
import { drawDrift } from "../foreground.ts";
import { Ground } from "../ground.ts";
import { marginsOf } from "../margins.ts";
import { readFrame } from "../read-frame.ts";
import { type Arena, clearing, drawClearing, layOut, tintWood } from "./arena.ts";
import { CLAW_LANDS, drawChildren, drawFear, LAST_PHASE, LASTS } from "./duellists.ts";
import { bakeFear, type FearSheet } from "./fear-sheet.ts";
import { drawHealthBars } from "./health-bars.ts";
import { drawRunes, placeOf } from "./runes.ts";

const ORIGIN = { x: 0, y: 0 };

export class BossView implements View<WoodsHud> {
  readonly size = VIEW;
  private readonly ground = new Ground(clearing(4));
  private readonly morningGround = new Ground(clearing(1));
  private readonly motion = new Interpolator<WoodsEntity>();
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
    const { entities, shots } = readFrame(frame);
    const symbols = entities.filter(({ type }) => type === EntityType.symbol);
    const gone = this.motion.entities.filter(({ id }) => symbols.every((each) => each.id !== id));
    this.motion.accept(symbols);
    this.hud = frame.hud;
    for (const { shot, began } of shots) {
      this.react(shot, began, shot.name === "strike" ? gone.shift() : undefined);
    }
  }

  forget(): void {
    this.effects.clear();
    this.motion.accept([]);
  }

  draw(painter: Painter, blend: number, time: number): void {
    const { atlas, effects, fear, hud, setup } = this;
    const { moments } = effects;
    const { phase } = setup.map;
    this.arena = this.arenaFor(painter.width);
    const brush = { painter, atlas, time, isMotionReduced: reducesMotion() };
    const outcome = hud?.outcome ?? null;
    const duel = { arena: this.arena, fear, phase, players: setup.players, moments, outcome };

    const { above } = marginsOf(painter);
    painter.offset(0, above);
    this.drawWood(brush);
    effects.shake.apply({ ...painter, offset: (x, y) => painter.offset(x, y + above) }, time);
    drawFear(brush, duel);
    drawChildren(brush, duel);
    effects.particles.draw(painter, time);
    // The symbols must stay readable, so nothing shakes them or passes over them.
    painter.offset(0, above);
    if (!outcome) drawRunes(brush, this.arena, this.motion.at(blend));
    if (!hud?.boss || (outcome === "won" && phase === LAST_PHASE)) return;
    const lately = hud.boss.health + Math.max(1 - moments.since("strike", time) * 3, 0);
    drawHealthBars(brush, { ...hud.boss, lately, players: setup.players }, setup.tuning.boss);
  }

  private arenaFor(width: number): Arena {
    const { crossing, every } = this.setup.tuning.boss;
    return layOut(width, crossing / every);
  }

  /** The wood reddens by phase, darkens round a blow, and turns to morning when Fear is gone. */
  private drawWood(brush: Brush): void {
    const { painter, time, isMotionReduced } = brush;
    const { moments } = this.effects;
    const { phase } = this.setup.map;
    const outlook = { look: 4, x: 0, risen: 0 } as const;
    drawClearing(brush, phase);
    drawDrift(brush, outlook);
    if (!isMotionReduced)
      tintWood(brush, "ink", 0.35 * (1 - moments.since("boss-strike", time) / LASTS.lunge));
    this.ground.draw(brush, ORIGIN);
    if (this.hud?.outcome !== "won" || phase < LAST_PHASE) return;

    const morning = {
      ...brush,
      painter: faded(painter, moments.since("boss-falls", time) / LASTS.fade),
    };
    drawBackdrop(morning, { ...outlook, look: 1 }, marginsOf(painter).above);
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
      const flight = { life: LASTS.bolt, driftX: chest.x - from.x, driftY: chest.y - from.y };
      effects.moments.note("cast", born, player);
      effects.particles.add({ sprite: "bolt", ...from, born, ...flight, facing: -1 });
      effects.play("hit", { ...rune, born }, 0.2);
      effects.glitter({ ...rune, born }, 6, 22);
      effects.play("hit", { ...chest, born: born + LASTS.bolt }, 0.22);
    } else if (name === "boss-strike") {
      const hero = arena.heroAt(0);
      const lands = born + LASTS.lunge * CLAW_LANDS;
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

/** A painter whose every stroke is fainter. */
function faded(painter: Painter, share: number): Painter {
  return {
    ...painter,
    draw: (picture, region, x, y, opacity = 1, width, height) =>
      painter.draw(picture, region, x, y, opacity * Math.min(share, 1), width, height),
  };
}
