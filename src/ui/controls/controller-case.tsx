import "./controller-case.css";
import type { Layout } from "../layout/layout.ts";
import { Place, positioned } from "../layout/place.tsx";

/** What lies under a controller's controls: its case, the game's logo, and a plate for each hand. */
export function ControllerCase({ layout, logo }: { layout: Layout; logo: string }) {
  return (
    <div class="controller-case" aria-hidden="true">
      <Place at={layout.field} look="badge">
        <img src={logo} alt="" />
      </Place>
      {layout.seats.map(({ controlAreas }, seat) => {
        if (!controlAreas) return null;
        const { stick, buttons, both } = controlAreas;
        return (both ? [both] : [stick, buttons]).map((at, side) => (
          <div key={`${seat} ${side}`} class={`plate player-${seat}`} style={positioned(at)} />
        ));
      })}
    </div>
  );
}
