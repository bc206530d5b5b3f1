import "./tally-table.css";
import { placeAmong } from "../../shared/standings.ts";
import type { Tally } from "../../shared/tally.ts";
import { appText, partyText } from "../../shared/text/catalogue.ts";
import { Icon } from "./icon.tsx";
import { nameOf } from "./round-summary.ts";
import { SeatShape } from "./seat-shape.tsx";

const words = partyText.tally;

/** The leader first. */
export function TallyTable({ tally: { rounds, rows } }: { tally: Tally }) {
  const all = rows.map(({ points }) => points);
  const computers = rows.filter(({ holder }) => holder.computer).length;
  const sorted = rows.toSorted((a, b) => b.points - a.points || b.wins - a.wins);
  return (
    <>
      <table class="tally-table">
        <thead>
          <tr>
            <th scope="col">{words.rounds(rounds)}</th>
            <th scope="col">{words.wins}</th>
            <th scope="col">{words.points}</th>
          </tr>
        </thead>
        <tbody>
          {sorted.map(({ key, seat, holder, points, wins }) => (
            <tr key={key} class={`player-${seat}`}>
              <th scope="row" style={{ "--share": points / Math.max(...all, 1) }}>
                <SeatShape seat={seat} />
                <bdi>
                  {holder.computer && computers > 1
                    ? appText.numberedComputer(seat)
                    : nameOf(holder, seat)}
                </bdi>
                {points > 0 && placeAmong(all, points) === 1 && <Icon name="trophy" />}
              </th>
              <td>{appText.number(wins)}</td>
              <td>{appText.number(points)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>{words.rule}</small>
    </>
  );
}
