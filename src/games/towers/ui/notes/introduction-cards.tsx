import { type EnemyKind, isBoss } from "../../model/kinds.ts";
import type { TowerSetup } from "../../model/setup.ts";
import { tierOf } from "../../model/tuning/tuning.ts";
import { towersText } from "../../text/index.ts";
import { firstTierOf } from "../choices.ts";
import { Sprite, towerSprite } from "../sprite.ts";
import { Card } from "./card.tsx";
import { enemyFigures, towerFigures } from "./figures.ts";
import type { Introduction } from "./introductions.ts";

interface EnemyCardProps {
  setup: TowerSetup;
  kind: EnemyKind;
  wave: number;
  tag?: string;
}

export function EnemyCard({ setup, kind, wave, tag }: EnemyCardProps) {
  return (
    <Card
      {...towersText.enemies[kind]}
      picture={<Sprite name={`icon-enemy-${kind}`} />}
      tag={isBoss(kind) ? towersText.newcomers.boss : tag}
      figures={enemyFigures(setup, kind, wave)}
      look={isBoss(kind) ? "boss" : ""}
    />
  );
}

export function IntroductionCard({ setup, of }: { setup: TowerSetup; of: Introduction }) {
  const tag = towersText.newcomers[of.subject];
  if (of.subject === "enemy") return <EnemyCard {...{ ...of, setup, tag }} />;
  if (of.subject === "ability") {
    const picture = <Sprite name={`icon-${of.kind}`} />;
    return <Card {...{ ...towersText.abilities[of.kind], picture, tag }} />;
  }
  const design = firstTierOf(of.kind);
  return (
    <Card
      {...towersText.towers[of.kind]}
      picture={<Sprite name={towerSprite(design)} />}
      tag={tag}
      figures={towerFigures(tierOf(setup.tuning, design))}
    />
  );
}
