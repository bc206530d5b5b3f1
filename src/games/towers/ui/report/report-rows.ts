import type { TowerDetails } from "../../model/snapshot.ts";

export type ReportedTower = TowerDetails["towers"][number];

export interface ReportRow {
  /** Missing from the row of the barrages. */
  tower?: ReportedTower;
  damage: number;
  kills: number;
  /** Its own damage and what it added to others', as fractions of the first row's two together. */
  shares: { damage: number; aid: number };
}

/** The most useful first. Barrages have a row if any did damage. */
export function reportRows({
  towers,
  barrages,
}: Pick<TowerDetails, "towers" | "barrages">): ReportRow[] {
  const works = [
    ...towers.map((tower) => ({ ...tower, tower })),
    ...(barrages.damage > 0 ? [{ ...barrages, aid: 0, tower: undefined }] : []),
  ].sort((one, other) => other.damage + other.aid - (one.damage + one.aid));
  const most = Math.max(1, ...works.map(({ damage, aid }) => damage + aid));
  return works.map(({ tower, damage, kills, aid }) => ({
    tower,
    damage: Math.round(damage),
    kills,
    shares: { damage: damage / most, aid: aid / most },
  }));
}
