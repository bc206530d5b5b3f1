/** A nipplejs joystick in a zone, reporting one of four directions, or of two. */

import nipplejs from "nipplejs";
import type { DirectionName } from "../../shared/actions.ts";
import { fourWay } from "./four-way.ts";

export interface StickOptions {
  /** Appears under the thumb and follows it, instead of staying in the middle of the zone. */
  floating: boolean;
  /** Only left and right. */
  isSideways: boolean;
  /** Diameter in CSS pixels. */
  size: number;
  onDirection(direction: DirectionName | null): void;
}

/** Returns the function that removes the stick. */
export function attachStick(zone: HTMLElement, options: StickOptions): () => void {
  const stick = nipplejs.create({
    zone,
    mode: options.floating ? "dynamic" : "static",
    follow: options.floating,
    lockX: options.isSideways,
    position: { left: "50%", top: "50%" },
    size: options.size,
    // The stylesheet paints it.
    color: "",
    restOpacity: 1,
    fadeTime: 0,
  });

  let direction: DirectionName | null = null;
  const report = (next: DirectionName | null) => {
    if (next === direction) return;
    direction = next;
    options.onDirection(next);
  };
  stick.on("start", () => zone.toggleAttribute("data-pressed", true));
  stick.on("move", ({ data }) => report(fourWay(data.vector.x, -data.vector.y, direction)));
  const release = () => {
    zone.removeAttribute("data-pressed");
    report(null);
  };
  stick.on("end", release);

  return () => {
    // nipplejs sends no "end" when it is destroyed.
    stick.destroy();
    release();
  };
}
