/** A touch control answers anywhere in its zone, which is larger than the picture of it. */

import type { ComponentChildren, RefObject } from "preact";
import type { HeldAction } from "../../shared/actions.ts";
import { positioned } from "../layout/place.tsx";
import type { Rectangle } from "../layout/rectangle.ts";
import { Icon } from "../parts/icon.tsx";
import { SeatShape } from "../parts/seat-shape.tsx";

export interface ControlProps {
  /** The public `data-control` name. */
  control: string;
  label: string;
  at: Rectangle;
  turns: number;
  /** Shows this seat's shape. */
  seat?: number;
  /** The picture's diameter. */
  size: number;
  isHinted: boolean;
  hold(action: HeldAction | null): void;
}

interface ZoneProps extends ControlProps {
  look: string;
  element: RefObject<HTMLDivElement | null>;
  children: ComponentChildren;
}

/** The zone itself is never turned: nipplejs would move the knob against the finger. */
export function Zone({ control, label, at, turns, seat, size, isHinted, ...own }: ZoneProps) {
  return (
    <div
      ref={own.element}
      class={`zone ${own.look}`}
      data-control={control}
      role="application"
      aria-label={label}
      // Even with `touch-action: none`, Chromium swallows the tap that follows a quick flick.
      onTouchStart={(event) => event.preventDefault()}
      style={{ ...positioned(at), "--size": `${size}px`, "--turn": `${turns * 90}deg` }}
    >
      {own.children}
      {seat !== undefined && (
        <span class="owner">
          <SeatShape seat={seat} />
        </span>
      )}
      {isHinted && (
        <span class="hint">
          <Icon name="hand" />
        </span>
      )}
    </div>
  );
}
