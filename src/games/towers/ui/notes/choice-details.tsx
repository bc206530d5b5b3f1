import { SPECIALISED, specialisationOf } from "../../model/kinds.ts";
import type { TowerSetup } from "../../model/setup.ts";
import type { TowerHud, TowerInfo } from "../../model/snapshot.ts";
import { type Tuning, tierOf, upgradesOf } from "../../model/tuning/tuning.ts";
import { towersText } from "../../text/index.ts";
import { type Choice, choicesAt, towerAt } from "../choices.ts";
import type { OpenChooser } from "../input/selection.ts";
import { rangeAt } from "../reach.ts";
import { towerText } from "../tower-text.ts";
import { trialNote } from "../trial-note.ts";
import { Card } from "./card.tsx";
import { towerFigures } from "./figures.ts";

interface ChoiceDetailsProps {
  setup: TowerSetup;
  hud: TowerHud;
  chooser: OpenChooser;
}

/** Describes the picked choice or, until there is one, what stands on the cell. */
export function ChoiceDetails({ setup, hud, chooser: { cell, picked } }: ChoiceDetailsProps) {
  const { tuning } = setup;
  const choices = choicesAt(setup, hud, cell);
  const choice: Choice | undefined = choices[picked ?? -1];
  const tower = towerAt(hud, cell);
  const standing = tower && { ...tierOf(tuning, tower), range: tower.range };
  const count =
    tuning.maxTowers === undefined
      ? undefined
      : towersText.towerCount({ count: hud.towers.length, most: tuning.maxTowers });

  if (choices[0]?.does === "clear") return <Card {...towersText.obstacle} />;
  if (choice?.design) {
    const { design } = choice;
    const tier = { ...tierOf(tuning, design), range: rangeAt(setup, hud, cell, design) };
    const tag = tower ? tierTag(tuning, design) : count;
    const { name, note } = towerText(design);
    const isFamiliar = tower && !specialisationOf(design);
    const figures = towerFigures(tier, standing);
    return <Card {...{ name, tag, figures }} note={isFamiliar ? undefined : note} />;
  }
  if (!tower || !standing) return <Card name={towersText.pickTower} tag={count} />;

  const title = { name: towerText(tower).name, tag: tierTag(tuning, tower) };
  const branches = upgradesOf(tuning, tower).filter(specialisationOf).map(towerText);
  if (choice || branches.length === 0)
    return <Card {...title} note={noteOn(setup, tower, choice)} figures={towerFigures(standing)} />;
  return (
    <Card {...title}>
      {branches.map(({ name, note }) => (
        <small key={name}>
          <b>{name}</b> {note}
        </small>
      ))}
    </Card>
  );
}

function tierTag({ maxTier = SPECIALISED }: Tuning, { tier }: Pick<TowerInfo, "tier">): string {
  return towersText.tierOutOf({ tier, top: maxTier });
}

function noteOn({ tuning, level }: TowerSetup, tower: TowerInfo, choice?: Choice): string {
  if (choice?.does === "target") return towersText.targetings[tower.targeting].note;
  const isHeldBack = choice?.refusal === "top-tier" && tuning.maxTier !== undefined;
  return isHeldBack ? trialNote(level) : towerText(tower).note;
}
