import "./tally-table.css";
import { placeAmong } from "../../shared/standings.ts";
import type { Tally } from "../../shared/tally.ts";
import { partyText } from "../../shared/text/catalogue.ts";
import { formatNumber } from "../../shared/text/formats.ts";
import { computerName } from "../../shared/text/seat-names.ts";
import { Icon } from "./icon.tsx";
import { nameOf } from "./round-summary.ts";
import { SeatShape } from "./seat-shape.tsx";

/**
 * The leader first. The rows after the first `seats` are of those who sit out. They have no colour,
 * and without a name they are left out, since their number is now someone else's.
 */
export function TallyTable({ tally, seats }: { tally: Tally; seats: number }) {
  const words = partyText.tally;
  const { rounds } = tally;
  const rows = tally.rows
    .map((row, index) => ({ ...row, isSeated: index < seats }))
    .filter(({ isSeated, holder }) => isSeated || holder.name.trim());
  const all = rows.map(({ points }) => points);
  const computers = rows.filter(({ holder }) => holder.computer).length;
  const sorted = rows.toSorted((a, b) => b.points - a.points || b.wins - a.wins);
  return (
    <>
      <table class="tally-table">
        <thead>
          <tr>
            <th scope="col">{words.rounds({ count: rounds })}</th>
            <th scope="col">{words.wins}</th>
            <th scope="col">{words.points}</th>
          </tr>
        </thead>
        <tbody>
          {sorted.map(({ key, seat, holder, points, wins, isSeated }) => (
            <tr key={key} class={isSeated ? `player-${seat}` : "sitting-out"}>
              <th scope="row" style={{ "--share": points / Math.max(...all, 1) }}>
                {isSeated && <SeatShape seat={seat} />}
                <bdi>
                  {holder.computer && computers > 1 ? computerName(seat) : nameOf(holder, seat)}
                </bdi>
                {points > 0 && placeAmong(all, points) === 1 && <Icon name="trophy" />}
              </th>
              <td>{formatNumber(wins)}</td>
              <td>{formatNumber(points)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>{words.rule}</small>
    </>
  );
}
