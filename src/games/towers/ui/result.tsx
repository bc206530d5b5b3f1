import { formatNumber } from "../../../shared/text/formats.ts";
import type { ResultProps } from "../../../ui/game-kit.ts";
import { Figure } from "../../../ui/parts/figure.tsx";
import { Icon, type IconName } from "../../../ui/parts/icon.tsx";
import { PlayerFigures, PlayersTable } from "../../../ui/parts/players-table.tsx";
import type { TowerSetup } from "../model/setup.ts";
import type { TowerDetails } from "../model/snapshot.ts";
import { towersText } from "../text/index.ts";
import { TowerReport } from "./report/report.tsx";

export function Result({
  setup,
  details,
  record,
  seats,
  standings,
}: ResultProps<TowerDetails, TowerSetup>) {
  return (
    <>
      <Figures {...details} bestRun={record?.highest?.act} />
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
      <TowerReport map={setup.map} details={details} />
    </>
  );
}

function Figures({ waves, kills, hearts, points, bestRun }: TowerDetails & { bestRun?: number }) {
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
        {isCarrying && bestRun !== undefined && (
          <Figure
            picture={<Icon name="star" />}
            name={names.bestRun}
            value={formatNumber(bestRun)}
          />
        )}
      </tbody>
    </table>
  );
}
