import { roundText } from "../../shared/text/catalogue.ts";
import { SeatShape } from "./seat-shape.tsx";

/** At the head of a HUD panel: the seat's shape, and its team if the mode has teams. */
export function SeatTag({ seat, team }: { seat: number; team?: number }) {
  return (
    <span class="seat-tag">
      <SeatShape seat={seat} />
      {team !== undefined && (
        <b class={`team-${team}`} role="img" aria-label={roundText.team(team)}>
          {roundText.shortTeam(team)}
        </b>
      )}
    </span>
  );
}
