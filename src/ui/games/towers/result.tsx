import type { TowerDetails } from "../../../shared/games/towers/snapshot.ts";
import { appText, towersText } from "../../../shared/text/catalogue.ts";
import { Figure } from "../../parts/figure.tsx";
import { Icon } from "../../parts/icon.tsx";
import type { ResultProps } from "../game-kit.ts";

const ICONS = { kills: "fire", early: "fast", hearts: "heart", run: "trophy" } as const;

export function Result({ details: { waves, points } }: ResultProps<TowerDetails>) {
  return (
    <table class="figures">
      <tbody>
        <Figure picture={<Icon name="flag" />} name={towersText.waves} value={String(waves)} />
        {(Object.keys(ICONS) as (keyof typeof ICONS)[]).map((source) => (
          <Figure
            key={source}
            picture={<Icon name={ICONS[source]} />}
            name={towersText.points[source]}
            value={appText.number(points[source])}
          />
        ))}
      </tbody>
    </table>
  );
}
