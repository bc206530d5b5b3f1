import "./seat-title.css";
import type { Mode } from "../../shared/game-info.ts";
import { teamOf } from "../../shared/standings.ts";
import { SeatShape } from "./seat-shape.tsx";
import { TeamSign } from "./team-sign.tsx";

/** In the corner of a seat's card: its shape, and its team if the mode has teams. */
export function SeatTitle({ seat, mode }: { seat: number; mode: Mode }) {
  return (
    <span class="seat-title">
      <SeatShape seat={seat} />
      {mode.contest === "teams" && <TeamSign team={teamOf(seat)} isNamed />}
    </span>
  );
}
