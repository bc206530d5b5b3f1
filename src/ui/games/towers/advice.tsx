/** One line over the map: what to do next on the first levels, and what a picked choice is for. */

import { usesTouch } from "../../../main/input/device.ts";
import { settings } from "../../../main/storage/settings.ts";
import type { TowerSetup } from "../../../shared/games/towers/setup.ts";
import type { TowerHud } from "../../../shared/games/towers/snapshot.ts";
import { towersText } from "../../../shared/text/catalogue.ts";
import { useKeyLabels } from "../../hooks/use-key-labels.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { Icon } from "../../parts/icon.tsx";
import { choicesAt, obstacleTo } from "./choices.ts";
import type { Hand } from "./table.ts";

interface AdviceProps {
  setup: TowerSetup;
  hud: TowerHud;
  hands: readonly Hand[];
}

export function Advice({ setup, hud, hands }: AdviceProps) {
  const touch = useObservable(usesTouch);
  const fireKey = useKeyLabels()(useObservable(settings).keys["p1-fire"][0] ?? "");
  const steps = touch ? towersText.stepsByTouch : towersText.stepsByKeys(fireKey);
  const { towers, wave, isPlanning } = hud;
  const isOpening = setup.level === 1 && wave === 0;

  const chooser = hands.find((hand) => hand.chooser)?.chooser;
  if (chooser) {
    // A pair's choosers lie over the map themselves.
    if (hands.length > 1 || setup.level > 2) return null;
    const choice = choicesAt(setup, hud, chooser.cell)[chooser.picked ?? -1];
    if (choice?.does !== "build") return null;
    const isFirst = isOpening && towers.length === 0 && !obstacleTo(choice, hud);
    return (
      <p class="field-hint tower-note" role="status">
        {towersText.towers[choice.kind].note}
        {isFirst && <strong>{steps.confirm}</strong>}
      </p>
    );
  }

  const couldUpgrade =
    setup.level <= 2 && wave === 3 && towers.length > 0 && towers.every(({ tier }) => tier === 1);
  const opening = towers.length === 0 ? steps.build : steps.start;
  const lesson = isOpening ? opening : couldUpgrade && towersText.tryUpgrading;
  if (!isPlanning && !lesson) return null;
  return (
    <p class="field-hint" role="status">
      <Icon name={isPlanning ? "plan" : touch ? "hand" : "keyboard"} />
      {isPlanning ? towersText.planning : lesson}
    </p>
  );
}
