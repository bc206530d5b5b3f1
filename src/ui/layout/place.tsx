import type { ComponentChildren } from "preact";
import type { Rectangle } from "./rectangle.ts";

interface PlaceProps {
  at: Rectangle;
  /** Clockwise quarter turns of what is inside. */
  turns?: number;
  look?: string;
  /** It repeats another place, so screen readers skip it. */
  isCopy?: boolean;
  children?: ComponentChildren;
}

export function positioned({ left, top, width, height }: Rectangle) {
  return { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` };
}

/** Puts its children in one rectangle of the layout. */
export function Place({ at, turns = 0, look = "", isCopy, children }: PlaceProps) {
  const shift = turns % 2 === 0 ? 0 : (at.width - at.height) / 2;
  const unturned = {
    left: at.left + shift,
    top: at.top - shift,
    width: at.width - 2 * shift,
    height: at.height + 2 * shift,
  };
  const transform = turns === 0 ? undefined : `rotate(${turns * 90}deg)`;
  return (
    <div
      class={`place ${look}`}
      aria-hidden={isCopy || undefined}
      style={{ ...positioned(unturned), transform }}
    >
      {children}
    </div>
  );
}
