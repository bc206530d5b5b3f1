import { reducesMotion } from "../../../main/platform/device-features.ts";
import type { Painter } from "../../../main/render/painter.ts";
import type { Shake } from "../../../main/render/shake.ts";
import type { View } from "../../../main/views/view.ts";
import type { Point } from "../../../shared/geometry.ts";
import type { Frame } from "../../../shared/snapshot.ts";
import { Chapter, TILE, VIEW } from "../model/level.ts";
import type { WoodsSetup } from "../model/setup.ts";
import { EntityType, type WoodsEntity, type WoodsHud } from "../model/snapshot.ts";
import { buildTerrain, Tile } from "../model/terrain.ts";
import { type AnimatedTiles, drawAnimatedTiles, drawGhosts, findGhosts } from "./animated-tiles.ts";
import type { WoodsAtlas } from "./art.ts";
import { drawBackdrop } from "./backdrop.ts";
import { drawBoard, drawPath } from "./boards.ts";
import { Camera } from "./camera.ts";
import { type Context, drawGlow, type Theme } from "./context.ts";
import { drawKnife, drawMonster, drawSpikes } from "./dangers.ts";
import { Effects, type WoodsShot } from "./effects.ts";
import { drawDrift, drawFerns } from "./foreground.ts";
import { drawHollow, findHollow, isGreatTree } from "./great-tree.ts";
import { Ground } from "./ground.ts";
import { drawHeroes, isActive, isGrounded, poseOf } from "./heroes.ts";
import { marginsOf } from "./margins.ts";
import { createMotion, readFrame } from "./read-frame.ts";

/** Seconds between puffs of dust, by pose. */
const SCUFFS: Record<string, number> = { run: 0.24, skid: 0.04, slide: 0.05 };
/** Pixels beyond the screen within which things are still drawn. */
const OVERHANG = 24;

export class LevelView implements View<WoodsHud> {
  readonly size = VIEW;
  private readonly theme: Theme;
  private readonly camera: Camera;
  private readonly ground: Ground;
  private readonly effects: Effects;
  private readonly hollow: Set<number>;
  private readonly ghosts: Point[];
  private readonly motion = createMotion();
  private hud: AnimatedTiles["hud"] = { stars: 0, checkpoint: null, doorIsOpen: false };
  private isPlaced = false;

  constructor(
    private readonly atlas: WoodsAtlas,
    private readonly setup: WoodsSetup,
  ) {
    const { map, difficulty } = setup;
    this.theme = map.chapter as Theme;
    this.camera = new Camera(map);
    const terrain = buildTerrain(map);
    this.ground = new Ground({ terrain, theme: this.theme, difficulty });
    this.hollow = findHollow(terrain);
    this.ghosts = findGhosts(terrain, setup.attempt.taken);
    this.effects = new Effects(atlas, this.theme);
  }

  accept(frame: Frame<WoodsHud>): void {
    const { shots, time } = readFrame(frame, this.motion);
    this.hud = frame.hud;
    if (frame.terrain) this.ground.accept(frame.terrain);
    const heroes = this.motion.entities.filter(({ type }) => type === EntityType.hero);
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
    this.motion.forget();
    this.isPlaced = false;
  }

  draw(painter: Painter, blend: number, time: number): void {
    const { atlas, camera, effects, ground, hud, theme } = this;
    const entities = this.motion.at(blend);
    const heroes = entities.filter(({ type }) => type === EntityType.hero);
    const followed = this.isPlaced ? heroes.filter(isActive) : firstFollowed(heroes);
    const subjects = followed.map((hero) => ({
      ...hero,
      isGrounded: isGrounded(hero),
      isTrailing: hero.progress > 0,
    }));
    camera.follow(subjects, painter.width, time);
    this.isPlaced = true;

    const context = { painter, atlas, time, isMotionReduced: reducesMotion() };
    const { terrain } = ground;
    const backdrop = { theme, x: camera.x, risen: camera.risen, hasTreetops: isGreatTree(terrain) };
    const { above, below } = marginsOf(painter);
    painter.offset(0, above);
    drawBackdrop(context, backdrop, above);

    const corner = applyShake(camera, effects.shake, painter, time);
    painter.offset(-corner.x, above - corner.y);
    drawHollow(context, terrain, this.hollow);
    if (theme === Chapter.traps) {
      for (const { x, y } of heroes.filter(isActive)) drawGlow(context, "large", x, y - 11, 0.045);
    }
    for (const board of this.setup.map.boards) drawPath(context, board, corner.x);
    ground.draw(context, corner);
    drawGhosts(context, this.ghosts, corner.x);
    const shown = [corner.y - above, corner.y + VIEW.height + below] as const;
    drawAnimatedTiles(
      context,
      { terrain, chapter: theme, hud, moments: effects.moments },
      corner.x,
      shown,
    );
    for (const entity of entities) this.drawEntity(context, entity, corner);
    drawHeroes(context, heroes, effects.moments);
    effects.particles.draw(painter, time);

    painter.offset(0, above);
    drawFerns(context, backdrop, terrain);
    drawDrift(context, backdrop);
  }

  private drawEntity(context: Context, entity: WoodsEntity, corner: Point): void {
    const { painter, atlas, time } = context;
    const { type, x, y, variant, progress } = entity;
    const board = type === EntityType.board ? this.setup.map.boards[variant] : undefined;
    if (x + (board?.width ?? 0) < corner.x - OVERHANG) return;
    if (type === EntityType.knife) drawKnife(context, entity, corner);
    if (x > corner.x + painter.width + OVERHANG) return;
    if (board) drawBoard(context, board, entity, progress > 0);
    if (type === EntityType.monster) drawMonster(context, entity);
    if (type === EntityType.spikes) drawSpikes(context, entity);
    if (type === EntityType.acorn) atlas.draw(painter, "acorn", time * 16, x, y);
  }

  private react(shot: WoodsShot, born: number, heroes: readonly WoodsEntity[]): void {
    const { effects } = this;
    effects.start(shot, born);
    if (shot.name === "unlock") {
      for (const { x, y } of heroes.filter(isActive))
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

/** If the view opens with no active hero, the camera starts on the first fallen one. */
function firstFollowed(heroes: readonly WoodsEntity[]): readonly WoodsEntity[] {
  return heroes.some(isActive) ? heroes.filter(isActive) : heroes.slice(0, 1);
}

/** Shake offsets only the level, since moving the backdrop would expose its edges. */
function applyShake({ x, y }: Point, shake: Shake, painter: Painter, time: number): Point {
  const corner = { x, y };
  const offset = (right: number, down: number) =>
    Object.assign(corner, { x: x + right, y: y + down });
  shake.apply({ ...painter, offset }, time);
  return corner;
}
