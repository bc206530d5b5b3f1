/** Draws the map itself: its ground, ornaments, gates, barriers and castles, and the coming wave's way. */

import { drawLayer, type Layer } from "../../../main/render/painter.ts";
import { HEARTS } from "../model/checkpoint.ts";
import { cellsHolding, Ground } from "../model/ground.ts";
import type { TowerLevel } from "../model/level.ts";
import type { Context } from "./art.ts";
import { type Barrier, drawBarrier, drawWarning, findBarriers } from "./barriers.ts";
import { drawCastle, drawGate } from "./buildings.ts";
import { type ComingWave, comingWave, presentRoute } from "./coming-wave.ts";
import { decorOf } from "./decors.ts";
import { bakeGround } from "./ground.ts";
import type { Layout } from "./layout.ts";
import { OrnamentLayer } from "./ornament-layer.ts";
import { drawFlights, drawPathArrows, type Paths, tracePaths } from "./path-arrows.ts";
import type { Scene } from "./scene.ts";
import { drawMotes } from "./weather.ts";

const GROUND_FRAMES_A_SECOND = 3;

export class Scenery {
  private readonly grounds = new Map<Layout, Layer[]>();
  private readonly ornaments: OrnamentLayer;
  private readonly paths: Paths[];
  private readonly barriers: Barrier[];
  private readonly gates: number[];
  private readonly castles: number[];

  constructor(private readonly level: TowerLevel) {
    this.ornaments = new OrnamentLayer(level);
    this.paths = tracePaths(level);
    this.barriers = findBarriers(level);
    this.gates = cellsHolding(level, Ground.entrance);
    this.castles = cellsHolding(level, Ground.end);
  }

  drawGround(context: Context, { hud, effects, entities }: Scene): void {
    const { atlas, painter, layout, time, isMotionReduced } = context;
    const frames = this.grounds.get(layout) ?? bakeGround(atlas, this.level, layout);
    this.grounds.set(layout, frames);
    const frame = isMotionReduced ? 0 : Math.floor(time * GROUND_FRAMES_A_SECOND);
    const ground = frames.at(frame % frames.length);
    if (ground) drawLayer(painter, ground);
    this.ornaments.draw(context, hud?.towers ?? [], hud?.cleared ?? []);

    const coming = hud && comingWave(this.level, hud);
    if (coming) this.drawArrows(context, coming);
    const state = {
      route: presentRoute(this.level, hud?.wave ?? 0),
      sinceSwitch: effects.moments.since("switch", time),
      isSwitching: coming?.isSwitching ?? false,
      entities,
    };
    for (const barrier of this.barriers) drawBarrier(context, barrier, state);
    for (const cell of this.gates) drawGate(context, cell);
  }

  drawCastles(context: Context, { hud, effects }: Scene): void {
    for (const cell of this.castles) {
      const sinceLeak = effects.moments.since("leak", context.time, cell);
      drawCastle(context, cell, hud?.hearts ?? HEARTS, sinceLeak);
    }
  }

  /** What is above everything else. */
  drawSky(context: Context, { hud }: Scene): void {
    if (!context.isMotionReduced) {
      for (const weather of decorOf(this.level).weather) drawMotes(context, weather);
    }
    const coming = hud && comingWave(this.level, hud);
    const paths = coming && this.paths[coming.route];
    if (!paths) return;
    if (coming.showsFlight) drawFlights(context, paths);
    for (const barrier of this.barriers) {
      if (coming.isSwitching && barrier.route === coming.route) drawWarning(context, barrier);
    }
  }

  private drawArrows(context: Context, { route, arrows, isSwitching }: ComingWave): void {
    const paths = this.paths[route];
    if (!paths || arrows === "none") return;
    if (arrows === "all") drawPathArrows(context, "route-arrow", paths.shared);
    drawPathArrows(context, isSwitching ? "detour-arrow" : "route-arrow", paths.detour);
  }
}
