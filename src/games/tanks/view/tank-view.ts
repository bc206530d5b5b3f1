/** The view of a round in which all guard one eagle. */

import type { Painter, SceneSize } from "../../../main/render/painter.ts";
import type { View } from "../../../main/views/view.ts";
import type { Frame } from "../../../shared/snapshot.ts";
import { tanksInfo } from "../info.ts";
import { centreOf } from "../model/geometry.ts";
import type { TankSetup } from "../model/setup.ts";
import { EntityType, Flag, type TankEntity, type TankHud } from "../model/snapshot.ts";
import { ALARM_SECONDS, blinks, drawEagle, drawPlate } from "./actors.ts";
import type { TankAtlas } from "./art.ts";
import { BattleScene } from "./battle-scene.ts";
import { sceneSizeOf, scrolls } from "./camera.ts";
import { CameraTargets } from "./camera-targets.ts";
import { type Area, fieldOf } from "./pixels.ts";
import { ScrollingView } from "./scrolling-view.ts";

export class TankView implements View<TankHud> {
  readonly size: SceneSize;
  private readonly scene: BattleScene;
  private readonly targets: CameraTargets;
  /** Null where the whole field is shown at once. */
  private readonly scroller: ScrollingView | null;
  private hud: TankHud | null = null;

  constructor(
    atlas: TankAtlas,
    private readonly setup: TankSetup,
    seats: readonly number[],
  ) {
    const { map, players } = setup;
    this.targets = new CameraTargets(map, players, seats);
    const followed = this.targets.followed.length;
    const window = sceneSizeOf(map, followed);
    this.scene = new BattleScene(atlas, map, players);
    this.scroller = scrolls(map, followed) ? new ScrollingView(atlas, map, window) : null;
    this.size = this.scroller?.size ?? window;
    this.scroller?.thumbnail.paint(this.scene.field.terrain);
  }

  accept(frame: Frame<TankHud>): void {
    const { tick, hud, terrain } = frame;
    const { field } = this.scene;
    this.hud = hud;
    const changed = field.update(
      terrain,
      hud.fortExpiring && blinks(tick / tanksInfo.ticksPerSecond),
    );
    this.scroller?.thumbnail.paint(field.terrain, changed);
    this.scene.accept(frame);
  }

  forget(): void {
    this.scene.forget();
    this.scroller?.camera.forget();
  }

  draw(painter: Painter, blend: number, time: number): void {
    const entities = this.scene.motion.at(blend);
    const drawField = (pane: Painter, view: Area) => this.drawField(pane, view, entities, time);
    if (this.scroller && this.hud) {
      const targets = this.targets.find(entities, this.hud);
      const isAlarmed = this.isAlarmed(time) && blinks(time);
      this.scroller.draw(painter, { targets, entities, isAlarmed, time }, drawField);
    } else {
      drawField(painter, fieldOf(this.setup.map));
    }
  }

  private drawField(painter: Painter, view: Area, entities: readonly TankEntity[], time: number) {
    const { scene, setup } = this;
    const context = scene.drawGround(painter, view, time);
    // Some enemies are pink or green too, so a party stands on white.
    for (const one of entities) {
      const isFriend = one.type === EntityType.player && !(one.flags & Flag.appearing);
      if (isFriend && setup.players > 2) drawPlate(context, one, 0);
    }
    scene.field.drawWalls(painter, view);
    drawEagle(
      context,
      centreOf(setup.map.eagle),
      this.hud?.eagleStands ?? true,
      this.isAlarmed(time),
    );
    scene.drawActors(context, view, entities);
    scene.drawAbove(context, entities);
  }

  private isAlarmed(time: number): boolean {
    return time - this.scene.effects.alarmAt < ALARM_SECONDS;
  }
}
