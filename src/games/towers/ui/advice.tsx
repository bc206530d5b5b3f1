/** One line over the map: what to do next on the first levels, and what a picked choice is for. */

import { usesTouch } from "../../../main/input/device.ts";
import { settings } from "../../../main/storage/settings.ts";
import { useKeyLabels } from "../../../ui/hooks/use-key-labels.ts";
import { useObservable } from "../../../ui/hooks/use-observable.ts";
import { Icon } from "../../../ui/parts/icon.tsx";
import type { TowerSetup } from "../model/setup.ts";
import type { TowerHud } from "../model/snapshot.ts";
import { towersText } from "../text/index.ts";
import { choicesAt, obstacleTo, towerAt } from "./choices.ts";
import type { Lesson } from "./lesson.ts";
import { Note } from "./note.tsx";
import type { Hand } from "./table.ts";

interface AdviceProps {
  setup: TowerSetup;
  hud: TowerHud;
  hands: readonly Hand[];
  lesson: Lesson | null;
}

export function Advice({ setup, hud, hands, lesson }: AdviceProps) {
  const { map } = setup;
  const touch = useObservable(usesTouch);
  const fireKey = useKeyLabels()(useObservable(settings).keys["p1-fire"][0] ?? "");
  const hasCursor = hands.some(({ cursor }) => cursor !== null);
  const byPointer = touch ? towersText.stepsByTouch : towersText.stepsByMouse;
  const steps = hasCursor ? towersText.stepsByKeys(fireKey) : byPointer;

  const chooser = hands.find((hand) => hand.chooser)?.chooser;
  if (chooser) {
    // A pair's choosers lie over the map themselves.
    if (hands.length > 1) return null;
    const { cell, picked } = chooser;
    const choice = choicesAt(setup, hud, cell)[picked ?? -1];
    const tower = towerAt(hud, cell);
    const aim = tower && choice?.does === "target" && towersText.targetings[tower.targeting].note;
    const title = tower && towersText.tiered(towersText.towers[tower.kind].name, tower.tier);
    const use = choice && setup.level <= 2 && towersText.towers[choice.kind].note;
    const words = aim || title || use;
    if (!words) return null;
    const isFirst = lesson && lesson.step !== "start" && choice && !aim && !obstacleTo(choice, hud);
    return (
      <Note map={map} chosen={[cell]} look="advice tower-note">
        {words}
        {isFirst && <strong>{steps.confirm}</strong>}
      </Note>
    );
  }

  if (hud.isPlanning) {
    return (
      <Note key="planning" map={map} look="advice passing">
        <Icon name="plan" />
        {towersText.planning}
      </Note>
    );
  }
  return (
    lesson && (
      <Note map={map} chosen={lesson.cell === undefined ? [] : [lesson.cell]} look="advice">
        <Icon name={hasCursor ? "keyboard" : "hand"} />
        {steps[lesson.step]}
      </Note>
    )
  );
}
