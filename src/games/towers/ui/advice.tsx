/** A one-line hint over the map: the next tutorial step, or a description of the picked choice. */

import { usesTouch } from "../../../main/input/device.ts";
import { settings } from "../../../main/storage/settings.ts";
import { useKeyLabels } from "../../../ui/hooks/use-key-labels.ts";
import { useObservable } from "../../../ui/hooks/use-observable.ts";
import { Icon } from "../../../ui/parts/icon.tsx";
import type { TowerSetup } from "../model/setup.ts";
import type { TowerHud } from "../model/snapshot.ts";
import { towersText } from "../text/index.ts";
import { choicesAt, refusalFor, towerAt } from "./choices.ts";
import type { PlayerSelection } from "./input-controller.ts";
import { Note } from "./note.tsx";
import type { TutorialStep } from "./tutorial.ts";

interface AdviceProps {
  setup: TowerSetup;
  hud: TowerHud;
  selections: readonly PlayerSelection[];
  tutorial: TutorialStep | null;
}

export function Advice({ setup, hud, selections, tutorial }: AdviceProps) {
  const { map } = setup;
  const touch = useObservable(usesTouch);
  const fireKey = useKeyLabels()(useObservable(settings).keys["p1-fire"][0] ?? "");
  const hasCursor = selections.some(({ cursor }) => cursor !== null);
  const byPointer = touch ? towersText.stepsByTouch : towersText.stepsByMouse;
  const say = (step: keyof typeof byPointer) => {
    const message = (hasCursor ? towersText.stepsByKeys : byPointer)[step];
    return typeof message === "string" ? message : message({ key: fireKey });
  };

  const chooser = selections.find((selection) => selection.chooser)?.chooser;
  if (chooser) {
    // With several people the choosers are popovers over the map, and a note would overlap them.
    if (selections.length > 1) return null;
    const { cell, picked } = chooser;
    const choice = choicesAt(setup, hud, cell)[picked ?? -1];
    const tower = towerAt(hud, cell);
    const aim = tower && choice?.does === "target" && towersText.targetings[tower.targeting].note;
    const title =
      tower && towersText.tiered({ name: towersText.towers[tower.kind].name, tier: tower.tier });
    const use = choice && setup.level <= 2 && towersText.towers[choice.kind].note;
    const words = aim || title || use;
    if (!words) return null;
    const isFirst =
      tutorial && tutorial.step !== "start" && choice && !aim && !refusalFor(choice, hud);
    return (
      <Note map={map} chosen={[cell]} look="advice tower-note">
        {words}
        {isFirst && <strong>{say("confirm")}</strong>}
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
    tutorial && (
      <Note map={map} chosen={tutorial.cell === undefined ? [] : [tutorial.cell]} look="advice">
        <Icon name={hasCursor ? "keyboard" : "hand"} />
        {say(tutorial.step)}
      </Note>
    )
  );
}
