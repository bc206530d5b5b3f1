import type { ResultProps } from "../../../ui/game-kit.ts";
import { Figure } from "../../../ui/parts/figure.tsx";
import { Icon } from "../../../ui/parts/icon.tsx";
import { PlayerFigures, PlayersTable } from "../../../ui/parts/players-table.tsx";
import { PERFECT_STEPS } from "../model/level.ts";
import type { MuncherSetup } from "../model/setup.ts";
import type { HuntTally, MuncherDetails } from "../model/snapshot.ts";
import { muncherText } from "../text/index.ts";
import { Sprite } from "./sprite.ts";

const PICTURES = {
  food: "seed",
  keepers: "fox-run-down",
  fruit: "fruit-strawberry",
  getaways: "crown",
  catches: "p1-caught",
  assists: "p2-fox-run-side",
} as const;
const MAZE_ROWS = ["food", "keepers", "fruit"] as const;
const HUNT_ROWS = ["food", "keepers", "getaways", "catches", "assists"] as const;

export function Result({
  details: { steps, players },
  setup: { carry, tuning },
  seats,
  record,
}: ResultProps<MuncherDetails, MuncherSetup>) {
  const { orchard, tally } = muncherText;
  if (steps !== null && players.length === 1) {
    const best = record?.lowest?.steps;
    return (
      <table class="figures">
        <tbody>
          <Figure picture={<Icon name="flag" />} name={orchard.steps} value={String(steps)} />
          <Figure
            picture={<Icon name="star" />}
            name={orchard.perfect}
            value={String(PERFECT_STEPS)}
          />
          {best !== undefined && (
            <Figure picture={<Icon name="trophy" />} name={orchard.best} value={String(best)} />
          )}
        </tbody>
      </table>
    );
  }
  const column = (key: keyof typeof tally) =>
    players.map((player: Partial<HuntTally>) => player[key] ?? 0);
  // A race has no figures but those on the podium.
  if (steps !== null) return null;
  return (
    <PlayersTable seats={seats}>
      <tbody>
        {(tuning.hunt ? HUNT_ROWS : MAZE_ROWS).map((key) => (
          <PlayerFigures
            key={key}
            picture={
              <span class={`tally-picture ${key}`}>
                <Sprite name={PICTURES[key]} />
              </span>
            }
            name={tally[key]}
            values={column(key)}
          />
        ))}
      </tbody>
      <tfoot>
        {players.length > 1 && !tuning.hunt && (
          <PlayerFigures name={tally.points} values={column("points")} />
        )}
        {carry.some(({ score }) => score > 0) && (
          <PlayerFigures
            name={muncherText.wholeRun}
            values={players.map(({ points }, player) => points + (carry[player]?.score ?? 0))}
          />
        )}
      </tfoot>
    </PlayersTable>
  );
}
