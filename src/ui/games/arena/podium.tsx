import type { ArenaSetup } from "../../../shared/games/arena/setup.ts";
import type { Standing } from "../../../shared/games/arena/snapshot.ts";
import { portraitOf } from "./entrant.tsx";

const STEPS = 3;

/** The best three, as a picture. The standings beside it say the same in words. */
export function Podium({ setup, standings }: { setup: ArenaSetup; standings: Standing[] }) {
  return (
    <div class="podium" aria-hidden="true">
      {standings
        .filter(({ isDisqualified }) => !isDisqualified)
        .slice(0, STEPS)
        .map(({ tank, place }) => (
          <div key={tank} data-place={place}>
            <img src={portraitOf(setup, tank)} alt="" />
            <b>{place}</b>
          </div>
        ))}
    </div>
  );
}
