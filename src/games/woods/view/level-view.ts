/** A platform level, from the sky to the leaves that drift in front of it. */

import { reducesMotion } from "../../../main/platform/device-features.ts";
import { Interpolator } from "../../../main/render/interpolator.ts";
import type { Painter } from "../../../main/render/painter.ts";
import type { Shake } from "../../../main/render/shake.ts";
import type { View } from "../../../main/views/view.ts";
import type { Point } from "../../../shared/geometry.ts";
import type { Frame } from "../../../shared/snapshot.ts";
import { Chapter, TILE, VIEW } from "../model/level.ts";
import type { WoodsSetup } from "../model/setup.ts";
import { EntityType, type WoodsEntity, type WoodsHud } from "../model/snapshot.ts";
import { buildTerrain, Tile } from "../model/terrain.ts";
import type { WoodsAtlas } from "./art.ts";
import { drawBackdrop } from "./backdrop.ts";
import { drawBoard, drawPath } from "./boards.ts";
import { type Brush, type Look, shine } from "./brush.ts";
import { Camera } from "./camera.ts";
import { drawKnife, drawMonster, drawSpikes } from "./dangers.ts";
import { Effects, type WoodsShot } from "./effects.ts";
import { drawDrift, drawFerns } from "./foreground.ts";
import { drawHollow, findHollow, isGreatTree } from "./great-tree.ts";
import { Ground } from "./ground.ts";
import { drawHeroes, isAfoot, isGrounded, poseOf } from "./heroes.ts";
import { marginsOf } from "./margins.ts";
import { readFrame } from "./read-frame.ts";
import { drawGhosts, drawThings, findGhosts, type Things } from "./things.ts";

/** Seconds between puffs of dust, by pose. */
const SCUFFS: Record<string, number> = { run: 0.24, skid: 0.04, slide: 0.05 };
/** Pixels beyond the screen within which things are still drawn. */
const OVERHANG = 24;

export class LevelView implements View<WoodsHud> {
  readonly size = VIEW;
  private readonly look: Look;
  private readonly camera: Camera;
  private readonly ground: Ground;
  private readonly effects: Effects;
  private readonly hollow: Set<number>;
  private readonly ghosts: Point[];
  private readonly motion = new Interpolator<WoodsEntity>();
  private hud: Things["hud"] = { stars: 0, checkpoint: null, doorIsOpen: false };
  private isPlaced = false;

  constructor(
    private readonly atlas: WoodsAtlas,
    private readonly setup: WoodsSetup,
  ) {
    const { map, difficulty } = setup;
    this.look = map.chapter as Look;
    this.camera = new Camera(map);
    const terrain = buildTerrain(map);
    this.ground = new Ground({ terrain, look: this.look, difficulty });
    this.hollow = findHollow(terrain);
    this.ghosts = findGhosts(terrain, setup.attempt.taken);
    this.effects = new Effects(atlas, this.look);
  }

  accept(frame: Frame<WoodsHud>): void {
    const { entities, shots, time } = readFrame(frame);
    this.motion.accept(entities);
    this.hud = frame.hud;
    if (frame.terrain) this.ground.accept(frame.terrain);
    const heroes = entities.filter(({ type }) => type === EntityType.hero);
    for (const { shot, began } of shots) this.react(shot, began, heroes);
    for (const hero of heroes) {
      const every = SCUFFS[poseOf(hero)];
      if (!every || this.effects.moments.since("scuff", time, hero.variant) < every) continue;
      this.effects.moments.note("scuff", time, hero.variant);
      this.effects.scuff({ x: hero.x - hero.facing * 3, y: hero.y, born: time });
    }
  }

  forget(): void {
    this.effects.clear();
    this.camera.forget();
    this.motion.accept([]);
    this.isPlaced = false;
  }

  draw(painter: Painter, blend: number, time: number): void {
    const { atlas, camera, effects, ground, hud, look } = this;
    const entities = this.motion.at(blend);
    const heroes = entities.filter(({ type }) => type === EntityType.hero);
    const followed = this.isPlaced ? heroes.filter(isAfoot) : firstFollowed(heroes);
    const subjects = followed.map((hero) => ({
      ...hero,
      isGrounded: isGrounded(hero),
      isTrailing: hero.progress > 0,
    }));
    camera.follow(subjects, painter.width, time);
    this.isPlaced = true;

    const brush = { painter, atlas, time, isMotionReduced: reducesMotion() };
    const { terrain } = ground;
    const outlook = { look, x: camera.x, risen: camera.risen, hasTreetops: isGreatTree(terrain) };
    const { above, below } = marginsOf(painter);
    painter.offset(0, above);
    drawBackdrop(brush, outlook, above);

    const corner = jolted(camera, effects.shake, painter, time);
    painter.offset(-corner.x, above - corner.y);
    drawHollow(brush, terrain, this.hollow);
    if (look === Chapter.traps) {
      for (const { x, y } of heroes.filter(isAfoot)) shine(brush, "large", x, y - 11, 0.045);
    }
    for (const board of this.setup.map.boards) drawPath(brush, board, corner.x);
    ground.draw(brush, corner);
    drawGhosts(brush, this.ghosts, corner.x);
    const shown = [corner.y - above, corner.y + VIEW.height + below] as const;
    drawThings(brush, { terrain, chapter: look, hud, moments: effects.moments }, corner.x, shown);
    for (const entity of entities) this.drawEntity(brush, entity, corner);
    drawHeroes(brush, heroes, effects.moments);
    effects.particles.draw(painter, time);

    painter.offset(0, above);
    drawFerns(brush, outlook, terrain);
    drawDrift(brush, outlook);
  }

  private drawEntity(brush: Brush, entity: WoodsEntity, corner: Point): void {
    const { painter, atlas, time } = brush;
    const { type, x, y, variant, progress } = entity;
    const board = type === EntityType.board ? this.setup.map.boards[variant] : undefined;
    if (x + (board?.width ?? 0) < corner.x - OVERHANG) return;
    if (type === EntityType.knife) drawKnife(brush, entity, corner);
    if (x > corner.x + painter.width + OVERHANG) return;
    if (board) drawBoard(brush, board, entity, progress > 0);
    if (type === EntityType.monster) drawMonster(brush, entity);
    if (type === EntityType.spikes) drawSpikes(brush, entity);
    if (type === EntityType.acorn) atlas.draw(painter, "acorn", time * 16, x, y);
  }

  private react(shot: WoodsShot, born: number, heroes: readonly WoodsEntity[]): void {
    const { effects } = this;
    effects.start(shot, born);
    if (shot.name === "unlock") {
      for (const { x, y } of heroes.filter(isAfoot))
        effects.glitter({ x, y: y - 10, born }, 16, 56);
    }
    if (shot.name !== "bounce") return;
    const { cells, columns } = this.ground.terrain;
    const cellAt = (right: number) =>
      Math.round((shot.y ?? 0) / TILE) * columns + Math.floor(((shot.x ?? 0) + right) / TILE);
    const mushroom = [0, -6, 6].map(cellAt).find((cell) => cells[cell] === Tile.mushroom);
    effects.moments.note("bounce", born, mushroom);
  }
}

/** A view that opens with nobody on their feet looks at where they fell. */
function firstFollowed(heroes: readonly WoodsEntity[]): readonly WoodsEntity[] {
  return heroes.some(isAfoot) ? heroes.filter(isAfoot) : heroes.slice(0, 1);
}

/** A shake moves the level alone, because the forest behind it has nothing beyond its edges. */
function jolted({ x, y }: Point, shake: Shake, painter: Painter, time: number): Point {
  const corner = { x, y };
  const offset = (right: number, down: number) =>
    Object.assign(corner, { x: x + right, y: y + down });
  shake.apply({ ...painter, offset }, time);
  return corner;
}
