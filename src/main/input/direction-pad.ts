import type { DirectionName } from "../../shared/actions.ts";
import { fourWay } from "./four-way.ts";
import type { StickOptions } from "./stick.ts";
import { trackPointers } from "./track-pointers.ts";

/** A D-pad in the middle of a zone. A thumb may roll from arm to arm without lifting. */
export function attachPad(zone: HTMLElement, options: StickOptions): () => void {
  const { size, isSideways, onDirection } = options;
  let direction: DirectionName | null = null;
  return trackPointers(zone, (finger) => {
    const { left, top, width, height } = zone.getBoundingClientRect();
    const x = finger ? finger.clientX - left - width / 2 : 0;
    const y = finger && !isSideways ? finger.clientY - top - height / 2 : 0;
    direction = fourWay(x / (size / 2), y / (size / 2), direction);
    onDirection(direction);
  });
}
