/** The view of versus and teams. It shows the whole arena at once. */

import type { Painter, SceneSize } from "../../../../main/render/painter.ts";
import type { View } from "../../../../main/views/view.ts";
import type { OneShot } from "../../../../shared/events.ts";
import type { Point } from "../../../../shared/geometry.ts";
import type { Frame } from "../../../../shared/snapshot.ts";
import { teamOf } from "../../../../shared/standings.ts";
import { CONTEST_BONUSES, type ContestSetup } from "../../model/contest/setup.ts";
import type { ContestHud } from "../../model/contest/snapshot.ts";
import { centreOf } from "../../model/geometry.ts";
import { EntityType, type TankEntity, type TankSounds } from "../../model/snapshot.ts";
import { drawPlate, type TankDrawContext } from "../actors.ts";
import type { TankAtlas } from "../art.ts";
import { BattleScene } from "../battle-scene.ts";
import { type Area, fieldOf, pixels } from "../pixels.ts";
import { sceneSizeOf } from "../scene-size.ts";
import { drawBeacon, drawHearts, drawSight, drawSmoke, drawTeamEagle } from "./actors.ts";
import { ClosingWalls } from "./closing-walls.ts";

export class ContestView implements View<ContestHud> {
  readonly size: SceneSize;
  private readonly area: Area;
  private readonly scene: BattleScene;
  private readonly eagles: Point[];
  /** Null in teams. */
  private readonly walls: ClosingWalls | null;
  private hud: ContestHud | null = null;

  constructor(
    atlas: TankAtlas,
    private readonly setup: ContestSetup,
  ) {
    const { map, players, mode } = setup;
    this.size = sceneSizeOf(map, players);
    this.area = fieldOf(map);
    this.scene = new BattleScene(atlas, map, players);
    this.eagles = map.eagles.map(centreOf);
    this.walls = mode === "versus" ? new ClosingWalls(atlas, map) : null;
  }

  accept(frame: Frame<ContestHud>): void {
    const { hud, terrain } = frame;
    if (hud.bout !== this.hud?.bout) this.scene.forget();
    this.hud = hud;
    this.scene.field.update(terrain, false);
    this.walls?.update(hud.rings);
    for (const { shot, began } of this.scene.accept(frame)) this.startEffect(shot, began);
  }

  forget(): void {
    this.scene.forget();
  }

  draw(painter: Painter, blend: number, time: number): void {
    const { scene, area, hud, walls } = this;
    const entities = scene.motion.at(blend);
    const context = scene.drawGround(painter, area, time);
    if (!hud) return;
    if (this.setup.mode === "teams") this.drawTeamPlates(context, entities);
    else scene.drawPlates(context, entities);
    scene.field.drawWalls(painter, area);
    this.drawEagles(context, hud);
    if (hud.isWarning) walls?.drawWarning(painter, time);
    scene.drawActors(context, area, entities);
    walls?.draw(painter);
    scene.drawAbove(context, entities);
    for (const one of entities) {
      if (one.type === EntityType.sight) drawSight(context, one);
      else if (hud.phase === "countdown") drawBeacon(context, one, area);
      else if (one.damage > 0) drawSmoke(context, one);
    }
  }

  private drawTeamPlates(context: TankDrawContext, entities: readonly TankEntity[]): void {
    for (const [team, place] of this.eagles.entries()) drawPlate(context, place, team);
    for (const one of entities) {
      if (one.type === EntityType.player) drawPlate(context, one, teamOf(one.player));
    }
  }

  private drawEagles(context: TankDrawContext, hud: ContestHud): void {
    for (const [team, place] of this.eagles.entries()) {
      const eagle = hud.eagles[team];
      if (!eagle) continue;
      drawTeamEagle(context, place, eagle, team);
      drawHearts(context, place, eagle.hits, this.setup.tuning.eagle.hits, this.area);
    }
  }

  private startEffect(
    { name, x = 0, y = 0, value = 0 }: OneShot<TankSounds["oneShot"]>,
    born: number,
  ): void {
    const { effects } = this.scene;
    const at = { x: pixels(x), y: pixels(y), born };
    if (name === "wall-lands") {
      for (const cell of this.walls?.rings[value] ?? [])
        effects.play("smoke", { ...cell, born }, 0.45);
      effects.shake.add(4, born);
    } else if (name === "eagle-hit" || name === "mortar-lands") {
      effects.play("explosion-big", at, 0.4);
      effects.shake.add(name === "eagle-hit" ? 3 : 1, born);
    } else if (CONTEST_BONUSES.some((kind) => kind === name)) {
      effects.glitter(at);
    }
  }
}
