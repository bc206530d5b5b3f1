import { createLayer } from "../../../main/render/painter.ts";
import { clamp } from "../../../shared/numbers.ts";
import { LESSONS } from "../model/lessons.ts";
import { type ArenaLevel, type Start, TANK_SIZE } from "../model/level.ts";
import { assignLooks, lookOf } from "../model/looks.ts";
import type { ArenaAtlas } from "./art.ts";
import { inScene, sceneOf } from "./geometry.ts";
import { layerContext } from "./layer-context.ts";
import { drawCourse, drawPad, drawPowerUp } from "./objectives.ts";
import { Stadium } from "./stadium.ts";

/** Previews are shown small, so their robots are drawn larger than life. */
const ROBOT_SIDE = 69;

/** The level before the first tick, with a robot on every start. */
export function drawPreview(atlas: ArenaAtlas, level: ArenaLevel): HTMLCanvasElement {
  const { width, height } = sceneOf(level);
  const layer = createLayer(width, height);
  const context = layerContext(layer, atlas);
  new Stadium(atlas, level).draw(context, false);
  drawPad(context, level, true);
  drawCourse(context, level, 0);
  if (level.hasPowerUp) drawPowerUp(context, { x: width / 2, y: height / 2 });
  const starts = level.starts.length > 0 ? level.starts : faceOff(level);
  const rivals = LESSONS[level.lesson - 1]?.rivals ?? [];
  const looks = assignLooks(
    0,
    starts.map((_, tank) => rivals[tank - 1]),
  );
  const inside = (at: number, side: number) => clamp(at - ROBOT_SIDE / 2, 0, side - ROBOT_SIDE);
  for (const [tank, start] of starts.entries()) {
    const { x, y } = inScene({ x: start.x + TANK_SIZE / 2, y: start.y + TANK_SIZE / 2 });
    const corner = [inside(x, width), inside(y, height)] as const;
    const sprite = `robot-${lookOf({ looks }, tank)}-${start.facing}` as const;
    atlas.place(context.painter, sprite, 0, ...corner, 1, ROBOT_SIDE, ROBOT_SIDE);
  }
  return layer.source;
}

/** Fixed preview positions for a level with random starts. */
function faceOff({ width, height, lesson }: ArenaLevel): Start[] {
  const rivals = LESSONS[lesson - 1]?.rivals;
  const starts: Start[] = [
    { x: width * 0.15, y: height * 0.7, facing: "right" },
    { x: width * 0.8, y: height * 0.25, facing: "left" },
    { x: width * 0.2, y: height * 0.15, facing: "down" },
    { x: width * 0.75, y: height * 0.8, facing: "up" },
  ];
  return rivals ? starts.slice(0, rivals.length + 1) : starts;
}
