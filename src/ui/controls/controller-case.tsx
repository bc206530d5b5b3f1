import "./controller-case.css";
import { DIRECTION_NAMES } from "../../shared/actions.ts";
import { labelsOf } from "../game-labels.ts";
import type { Layout } from "../layout/layout.ts";
import { Place } from "../layout/place.tsx";
import { PLATE_RIM } from "../layout/plan-controller.ts";
import { inset } from "../layout/rectangle.ts";
import { Icon } from "../parts/icon.tsx";
import { Logo } from "../parts/logo.tsx";

interface ControllerCaseProps {
  layout: Layout;
  game: string;
  logo: string;
  /** Marks the plate that has no buttons as a place to swipe. */
  hasTouchpad?: boolean;
}

/** What lies under a controller's controls: its case, the game's logo, and a plate for each hand. */
export function ControllerCase({ layout, game, logo, hasTouchpad }: ControllerCaseProps) {
  return (
    <div class="controller-case" aria-hidden="true">
      <Place at={layout.field} look="badge">
        <Logo src={logo} title={labelsOf(game).title} />
      </Place>
      {layout.seats.map(({ controlAreas }, seat) => {
        if (!controlAreas) return null;
        const { stick, buttons, both } = controlAreas;
        return (both ? [both] : [stick, buttons]).map((at, side) => (
          <Place key={`${seat} ${side}`} at={inset(at, -PLATE_RIM)} look={`plate player-${seat}`}>
            {hasTouchpad && at === buttons && <Touchpad />}
          </Place>
        ));
      })}
    </div>
  );
}

function Touchpad() {
  return (
    <span class="touchpad">
      {DIRECTION_NAMES.map((direction) => (
        <span key={direction} class={`arm ${direction}`}>
          <Icon name={direction} />
        </span>
      ))}
      <Icon name="hand" />
    </span>
  );
}
