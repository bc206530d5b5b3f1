import type { ResultProps } from "../../../ui/game-kit.ts";
import { PlayerFigures, PlayersTable } from "../../../ui/parts/players-table.tsx";
import { ENEMY_KINDS } from "../model/level.ts";
import type { TankSetup } from "../model/setup.ts";
import type { TankDetails, TankHud } from "../model/snapshot.ts";
import { tanksText } from "../text/index.ts";
import { describeLoss } from "./loss.ts";
import { Sprite } from "./sprite.ts";

/** Each player's kills by kind, their points from kills and from bonuses, and their run's total. */
export function Result(result: ResultProps<TankDetails, TankSetup>) {
  const { details, seats, setup, isWon, runner } = result;
  const { players } = details;
  const totals = players.map(
    (tally, player) => (setup.carry[player]?.score ?? 0) + tally.killPoints + tally.bonusPoints,
  );
  const { enemiesLeft } = runner.frame.value.hud as TankHud;
  const cause = describeLoss(details, seats.length, runner.localSeats.length);
  const loss = enemiesLeft > 0 ? tanksText.shortBy({ cause, enemies: enemiesLeft }) : cause;
  return (
    <PlayersTable seats={seats} caption={isWon ? undefined : loss}>
      <tbody>
        {ENEMY_KINDS.map((kind) => (
          <PlayerFigures
            key={kind}
            picture={<Sprite name={`${kind}-right`} />}
            name={tanksText.enemies[kind].name}
            values={players.map(({ kills }) => kills[kind])}
          />
        ))}
      </tbody>
      <tfoot>
        {(["killPoints", "bonusPoints"] as const).map((key) => (
          <PlayerFigures
            key={key}
            name={tanksText[key]}
            values={players.map((tally) => tally[key])}
          />
        ))}
        {setup.carry.some(({ score }) => score > 0) && (
          <PlayerFigures name={tanksText.runTotal} values={totals} />
        )}
      </tfoot>
    </PlayersTable>
  );
}
