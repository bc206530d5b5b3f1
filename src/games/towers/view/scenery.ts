/** Draws the map itself: its ground, ornaments, gates and castles. */

import { drawLayer, type Layer } from "../../../main/render/painter.ts";
import { HEARTS } from "../model/checkpoint.ts";
import { cellsHolding, Ground } from "../model/ground.ts";
import type { TowerLevel } from "../model/level.ts";
import type { Context } from "./art.ts";
import { drawCastle, drawGate } from "./buildings.ts";
import { bakeGround } from "./ground.ts";
import type { Layout } from "./layout.ts";
import { OrnamentLayer } from "./ornament-layer.ts";
import { drawMotes } from "./ornaments.ts";
import { drawPathArrows, tracePaths } from "./path-arrows.ts";
import type { Scene } from "./scene.ts";

const WATER_FRAMES_A_SECOND = 3;

export class Scenery {
  private readonly grounds = new Map<Layout, Layer[]>();
  private readonly ornaments: OrnamentLayer;
  private readonly ways;
  private readonly gates: number[];
  private readonly castles: number[];

  constructor(private readonly level: TowerLevel) {
    this.ornaments = new OrnamentLayer(level);
    this.ways = tracePaths(level);
    this.gates = cellsHolding(level, Ground.entrance);
    this.castles = cellsHolding(level, Ground.end);
  }

  drawGround(context: Context, { hud }: Scene): void {
    const { atlas, painter, layout, time } = context;
    const frames = this.grounds.get(layout) ?? bakeGround(atlas, this.level.land, layout);
    this.grounds.set(layout, frames);
    const ground = frames.at(Math.floor(time * WATER_FRAMES_A_SECOND) % frames.length);
    if (ground) drawLayer(painter, ground);

    this.ornaments.draw(context, hud?.towers ?? []);
    if (!hud?.hasStarted) drawPathArrows(context, this.ways);
    for (const cell of this.gates) drawGate(context, cell);
  }

  drawCastles(context: Context, { hud, effects }: Scene): void {
    const sinceLeak = effects.moments.since("leak", context.time);
    for (const cell of this.castles) drawCastle(context, cell, hud?.hearts ?? HEARTS, sinceLeak);
  }

  drawWeather(context: Context): void {
    if (!context.isMotionReduced) drawMotes(context, this.level);
  }
}
