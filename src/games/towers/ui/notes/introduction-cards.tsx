import type { Observable } from "../../../../main/observable.ts";
import type { Frame } from "../../../../shared/snapshot.ts";
import { useDerived } from "../../../../ui/hooks/use-derived.ts";
import { type EnemyKind, isBoss } from "../../model/kinds.ts";
import type { TowerSetup } from "../../model/setup.ts";
import { tierOf } from "../../model/tuning/tuning.ts";
import { towersText } from "../../text/index.ts";
import { firstTierOf } from "../choices.ts";
import type { Inspected } from "../input/input-controller.ts";
import { Sprite, towerSprite } from "../sprite.ts";
import { Card } from "./card.tsx";
import { type CardFigure, enemyFigures, presentFigures, towerFigures } from "./figures.ts";
import type { Introduction } from "./introductions.ts";

const FEATURE_SPRITES = { obstacle: "icon-clear", barrier: "no-entry", detour: "warning" } as const;

interface EnemyCardProps {
  kind: EnemyKind;
  figures: readonly CardFigure[];
  tag?: string;
}

function EnemyCard({ kind, figures, tag }: EnemyCardProps) {
  return (
    <Card
      {...towersText.enemies[kind]}
      picture={<Sprite name={`icon-enemy-${kind}`} />}
      tag={isBoss(kind) ? towersText.newcomers.boss : tag}
      figures={figures}
      look={isBoss(kind) ? "boss" : ""}
    />
  );
}

interface InspectedCardProps {
  setup: TowerSetup;
  frame: Observable<Frame>;
  of: Inspected;
}

/** An enemy on the road as it is now, or one of the next wave as it will arrive. */
export function InspectedCard({ setup, frame, of: { kind, wave, id } }: InspectedCardProps) {
  const figures = useDerived(frame, ({ entities }) =>
    id === undefined
      ? enemyFigures(setup, kind, wave)
      : presentFigures(setup, { kind, id }, entities),
  );
  return <EnemyCard {...{ kind, figures }} />;
}

export function IntroductionCard({ setup, of }: { setup: TowerSetup; of: Introduction }) {
  if (of.subject === "map") {
    return <Card {...towersText[of.kind]} picture={<Sprite name={FEATURE_SPRITES[of.kind]} />} />;
  }
  const tag = towersText.newcomers[of.subject];
  if (of.subject === "enemy") {
    return <EnemyCard kind={of.kind} tag={tag} figures={enemyFigures(setup, of.kind, of.wave)} />;
  }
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
