import { SeatShape } from "./seat-shape.tsx";
import { TeamSign } from "./team-sign.tsx";

/** At the head of a HUD panel: the seat's shape, and its team if the mode has teams. */
export function SeatTag({ seat, team }: { seat: number; team?: number }) {
  return (
    <span class="seat-tag">
      <SeatShape seat={seat} />
      {team !== undefined && <TeamSign team={team} />}
    </span>
  );
}
