import { formatNumber } from "../../../shared/text/formats.ts";
import type { ResultProps } from "../../../ui/game-kit.ts";
import { Figure } from "../../../ui/parts/figure.tsx";
import { Icon, type IconName } from "../../../ui/parts/icon.tsx";
import { PlayerFigures, PlayersTable } from "../../../ui/parts/players-table.tsx";
import type { TowerDetails } from "../model/snapshot.ts";
import { towersText } from "../text/index.ts";

export function Result({ details, seats, standings }: ResultProps<TowerDetails>) {
  return (
    <>
      <Figures {...details} />
      {seats.length > 1 && (
        <PlayersTable seats={seats}>
          <tbody>
            <PlayerFigures
              name={towersText.points.share}
              values={standings.map(({ score }) => score)}
            />
          </tbody>
        </PlayersTable>
      )}
    </>
  );
}

function Figures({ waves, kills, hearts, points }: TowerDetails) {
  const { points: names, counted } = towersText;
  const killed = Object.values(kills).reduce((sum, count) => sum + count, 0);
  const isCarrying = points.run > points.kills + points.early + points.hearts;
  const gain = (icon: IconName, name: string, gained: number) => (
    <Figure
      picture={<Icon name={icon} />}
      name={name}
      value={towersText.gained({ points: gained })}
    />
  );
  return (
    <table class="figures">
      <tbody>
        <Figure picture={<Icon name="flag" />} name={towersText.waves} value={String(waves)} />
        {gain("fire", counted({ name: names.kills, count: killed }), points.kills)}
        {gain("fast", names.early, points.early)}
        {hearts > 0 && gain("heart", counted({ name: names.hearts, count: hearts }), points.hearts)}
        {isCarrying && (
          <Figure
            picture={<Icon name="trophy" />}
            name={names.run}
            value={formatNumber(points.run)}
          />
        )}
      </tbody>
    </table>
  );
}
