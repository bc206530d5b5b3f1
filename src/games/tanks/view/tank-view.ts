/** The view of a round in which all guard one eagle. */

import type { Painter, SceneSize } from "../../../main/render/painter.ts";
import type { View } from "../../../main/views/view.ts";
import type { Frame } from "../../../shared/snapshot.ts";
import { tanksInfo } from "../info.ts";
import { centreOf } from "../model/geometry.ts";
import type { TankSetup } from "../model/setup.ts";
import type { TankEntity, TankHud } from "../model/snapshot.ts";
import { ALARM_SECONDS, blinks, drawEagle } from "./actors.ts";
import { loadAtlas, type TankAtlas } from "./art.ts";
import { BattleScene } from "./battle-scene.ts";
import { CameraTargets } from "./camera-targets.ts";
import { type Area, fieldOf } from "./pixels.ts";
import { sceneSizeOf, scrolls } from "./scene-size.ts";
import type { ScrollingView } from "./scrolling-view.ts";

export class TankView implements View<TankHud> {
  readonly size: SceneSize;
  private readonly scene: BattleScene;
  private hud: TankHud | null = null;

  /** The camera and the minimap are downloaded only for a field that scrolls. */
  static async load(setup: TankSetup, seats: readonly number[]): Promise<TankView> {
    const { map, players } = setup;
    const targets = new CameraTargets(map, players, seats);
    const followed = targets.followed.length;
    const [atlas, scrolling] = await Promise.all([
      loadAtlas(),
      scrolls(map, followed) ? import("./scrolling-view.ts") : null,
    ]);
    const window = sceneSizeOf(map, followed);
    const scroller = scrolling && new scrolling.ScrollingView(atlas, map, window);
    return new TankView(atlas, setup, targets, scroller);
  }

  private constructor(
    atlas: TankAtlas,
    private readonly setup: TankSetup,
    private readonly targets: CameraTargets,
    /** Null where the whole field is shown at once. */
    private readonly scroller: ScrollingView | null,
  ) {
    const { map, players } = setup;
    this.scene = new BattleScene(atlas, map, players);
    this.size = scroller?.size ?? sceneSizeOf(map, targets.followed.length);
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
    scene.drawPlates(context, entities);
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
