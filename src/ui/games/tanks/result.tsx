import { ENEMY_KINDS } from "../../../shared/games/tanks/level.ts";
import type { TankDetails } from "../../../shared/games/tanks/snapshot.ts";
import { tanksText } from "../../../shared/text/catalogue.ts";
import { PlayerFigures, PlayersTable } from "../../parts/players-table.tsx";
import type { ResultProps } from "../game-kit.ts";
import { Sprite } from "./sprite.ts";

/** Each player's kills by kind, and their points from kills and from bonuses. */
export function Result({ details: { eagleStands, players }, seats }: ResultProps<TankDetails>) {
  return (
    <PlayersTable seats={seats} caption={eagleStands ? undefined : tanksText.eagleLost}>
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
      </tfoot>
    </PlayersTable>
  );
}
