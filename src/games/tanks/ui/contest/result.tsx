import type { ResultProps } from "../../../../ui/game-kit.ts";
import { PlayerFigures, PlayersTable } from "../../../../ui/parts/players-table.tsx";
import type { ContestSetup } from "../../model/contest/setup.ts";
import type { ContestDetails } from "../../model/contest/snapshot.ts";
import { contestText } from "../../text/index.ts";

const FIGURES = {
  versus: ["kills", "bonuses"],
  teams: ["eagleHits", "kills", "deaths"],
} as const;

export function Result({ details, seats, setup }: ResultProps<ContestDetails, ContestSetup>) {
  return (
    <PlayersTable seats={seats}>
      <tbody>
        {FIGURES[setup.mode].map((figure) => (
          <PlayerFigures
            key={figure}
            name={contestText.figures[figure]}
            values={details.players.map((tally) => tally[figure])}
          />
        ))}
      </tbody>
    </PlayersTable>
  );
}
