/**
 * The prints of treads and skids. Their sprites are a row of prints, so that a straight stretch
 * costs one quad. Lengths are pixels, and times are seconds.
 */

import type { Painter, Region } from "../../../main/render/painter.ts";
import { distance, type Point } from "../../../shared/geometry.ts";
import type { ArenaAtlas } from "./art.ts";
import { opacityAt } from "./floor-marks.ts";
import { between } from "./geometry.ts";

const PITCH = 3;
const KINDS = { track: { opacity: 0.2, life: 2.5 }, skid: { opacity: 0.55, life: 4 } };
const MOST_STRETCHES = 160;

/** One print, or several in a line. */
interface Stretch {
  tank: number;
  region: Region;
  isAcross: boolean;
  /** Where the middle of the line lies, and where it begins and ends along its length. */
  lane: number;
  start: number;
  end: number;
  opacity: number;
  born: number;
  life: number;
}

export class Tracks {
  /** Prints that are not due yet, because the robot has not been drawn there. */
  private coming: Stretch[] = [];
  private stretches: Stretch[] = [];

  constructor(private readonly atlas: ArenaAtlas) {}

  trace(
    tank: number,
    kind: keyof typeof KINDS,
    [from, to]: readonly [Point, Point],
    [began, ended]: readonly [number, number],
  ): void {
    const prints = Math.round(distance(from, to) / PITCH);
    const isAcross = Math.abs(to.x - from.x) > Math.abs(to.y - from.y);
    const region = this.atlas.region(kind, Number(isAcross));
    for (let print = 0; print < prints; print++) {
      const { x, y } = between(from, to, print / prints);
      const start = Math.floor((isAcross ? x : y) / PITCH) * PITCH;
      const place = { lane: Math.round(isAcross ? y : x), start, end: start + PITCH };
      const born = began + ((ended - began) * print) / prints;
      this.coming.push({ tank, region, isAcross, ...place, ...KINDS[kind], born });
    }
  }

  clear(): void {
    this.coming = [];
    this.stretches = [];
  }

  draw(painter: Painter, time: number): void {
    for (const print of this.coming) if (print.born <= time) this.lay(print);
    this.coming = this.coming.filter(({ born }) => born > time);
    this.stretches = this.stretches.filter(({ born, life }) => time < born + life);
    for (const stretch of this.stretches) {
      const { region, isAcross, lane, start, end } = stretch;
      const [left, top, width, height] = region;
      const part: Region = [
        left,
        top,
        isAcross ? end - start : width,
        isAcross ? height : end - start,
      ];
      const [x, y] = isAcross ? [start, lane - height / 2] : [lane - width / 2, start];
      painter.draw(this.atlas.picture, part, x, y, opacityAt(time, stretch));
    }
  }

  private lay(print: Stretch): void {
    const latest = this.stretches.findLast(({ tank }) => tank === print.tank);
    if (latest && canJoin(latest, print)) {
      latest.start = Math.min(latest.start, print.start);
      latest.end = Math.max(latest.end, print.end);
      latest.born = print.born;
    } else if (this.stretches.push(print) > MOST_STRETCHES) {
      this.stretches.shift();
    }
  }
}

/** A stretch that has begun to fade is not extended. */
function canJoin(stretch: Stretch, print: Stretch): boolean {
  const [, , width, height] = stretch.region;
  const length = Math.max(stretch.end, print.end) - Math.min(stretch.start, print.start);
  return (
    stretch.region === print.region &&
    stretch.lane === print.lane &&
    length <= (stretch.isAcross ? width : height) &&
    opacityAt(print.born, stretch) === stretch.opacity
  );
}
