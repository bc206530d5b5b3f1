import type { ComponentChildren } from "preact";
import type { Rectangle } from "./rectangle.ts";

interface PlaceProps {
  at: Rectangle;
  /** Clockwise quarter turns of what is inside. */
  turns?: number;
  /** Enlarges what is inside. */
  scale?: number;
  look?: string;
  /** It repeats another place, so screen readers skip it. */
  isCopy?: boolean;
  children?: ComponentChildren;
}

export function positioned({ left, top, width, height }: Rectangle) {
  return { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` };
}

/** Puts its children in one rectangle of the layout. */
export function Place({ at, turns = 0, scale = 1, look = "", isCopy, children }: PlaceProps) {
  const [across, down] = turns % 2 === 0 ? [at.width, at.height] : [at.height, at.width];
  const [width, height] = [across / scale, down / scale];
  // The box before its transform, which keeps its centre in place.
  const left = at.left + (at.width - width) / 2;
  const top = at.top + (at.height - height) / 2;
  const transform = turns || scale !== 1 ? `rotate(${turns * 90}deg) scale(${scale})` : undefined;
  return (
    <div
      class={`place ${look}`}
      aria-hidden={isCopy || undefined}
      style={{ ...positioned({ left, top, width, height }), transform }}
    >
      {children}
    </div>
  );
}
