import type { ComponentChildren } from "preact";
import { ENEMY_KINDS } from "../../../shared/games/tanks/level.ts";
import type { Tally, TankDetails } from "../../../shared/games/tanks/snapshot.ts";
import { appText, tanksText } from "../../../shared/text/catalogue.ts";
import { nameOf } from "../../parts/round-summary.ts";
import type { ResultProps } from "../game-kit.ts";
import { Sprite } from "./sprite.ts";

/** Each player's kills by kind, and their points from kills and from bonuses. */
export function Result({ details, seats }: ResultProps<TankDetails>) {
  const row = (key: string, heading: ComponentChildren, figure: (tally: Tally) => number) => (
    <tr key={key}>
      <th scope="row">{heading}</th>
      {details.players.map((tally, player) => (
        <td key={player} class={figure(tally) === 0 ? "none" : ""}>
          {appText.number(figure(tally))}
        </td>
      ))}
    </tr>
  );
  return (
    <table class="figures">
      {!details.eagleStands && <caption>{tanksText.eagleLost}</caption>}
      <thead>
        <tr>
          <td />
          {seats.map((seat, player) => (
            <th key={player} scope="col" class={`player-${player}`}>
              <bdi>{nameOf(seat, player)}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ENEMY_KINDS.map((kind) =>
          row(
            kind,
            <>
              <Sprite name={`${kind}-right`} />
              {tanksText.enemies[kind].name}
            </>,
            (tally) => tally.kills[kind],
          ),
        )}
      </tbody>
      <tfoot>
        {row("kills", tanksText.killPoints, (tally) => tally.killPoints)}
        {row("bonuses", tanksText.bonusPoints, (tally) => tally.bonusPoints)}
      </tfoot>
    </table>
  );
}
