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
  const swing = turns % 2 === 0 ? 0 : (at.width - at.height) / 2;
  const unturned = {
    left: at.left + swing,
    top: at.top - swing,
    width: at.width - 2 * swing,
    height: at.height + 2 * swing,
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
