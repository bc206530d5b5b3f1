/** A result's table with a column for each player. */

import type { ComponentChildren } from "preact";
import type { Seat } from "../../shared/formats/replay.ts";
import { formatNumber } from "../../shared/text/formats.ts";
import { distinctNameOf } from "./round-summary.ts";
import { SeatShape } from "./seat-shape.tsx";

interface TableProps {
  seats: readonly Seat[];
  caption?: string;
  children: ComponentChildren;
}

export function PlayersTable({ seats, caption, children }: TableProps) {
  return (
    <table class="figures">
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>
          <td />
          {seats.map((_, player) => (
            <th key={player} scope="col" class={`player-${player}`}>
              {seats.length > 1 && <SeatShape seat={player} />}{" "}
              {/* The columns of three or four are too narrow for names. */}
              <bdi class={seats.length > 2 ? "visually-hidden" : ""}>
                {distinctNameOf(seats, player)}
              </bdi>
            </th>
          ))}
        </tr>
      </thead>
      {children}
    </table>
  );
}

interface RowProps {
  picture?: ComponentChildren;
  name: string;
  values: readonly number[];
}

export function PlayerFigures({ picture, name, values }: RowProps) {
  return (
    <tr>
      <th scope="row">
        {picture}
        {name}
      </th>
      {values.map((value, player) => (
        <td key={player} class={value === 0 ? "none" : ""}>
          {formatNumber(value)}
        </td>
      ))}
    </tr>
  );
}
