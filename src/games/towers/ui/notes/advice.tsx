/** The one note over the map. Each kind of note gives way to those before it here. */

import type { ComponentChildren, VNode } from "preact";
import building from "../../../../../generated/icons/building.json";
import { hintName, isLearned } from "../../../../main/round/hints.ts";
import { Icon } from "../../../../ui/parts/icon.tsx";
import { TRIAL } from "../../info.ts";
import type { Refusal } from "../../model/commands.ts";
import type { Ability } from "../../model/kinds.ts";
import type { TowerSetup } from "../../model/setup.ts";
import type { TowerHud } from "../../model/snapshot.ts";
import { towersText } from "../../text/index.ts";
import { choicesAt, towerAt } from "../choices.ts";
import type { PlayerSelection } from "../input/selection.ts";
import { Sprite } from "../sprite.ts";
import { trialNote } from "../trial-note.ts";
import { ChoiceDetails } from "./choice-details.tsx";
import { Note } from "./note.tsx";
import type { TutorialStep } from "./tutorial.ts";
import { useInstructions } from "./use-instructions.ts";

/** In rows of the map. */
const CARD_DEPTH = 3;

interface AdviceProps {
  setup: TowerSetup;
  hud: TowerHud;
  selections: readonly PlayerSelection[];
  refusal?: Refusal;
  /** An enemy's card or an introduction, where no bar has room for it. */
  card?: ComponentChildren;
  tutorial: TutorialStep | null;
  /** One that is ready, and has never been used. */
  newAbility?: Ability;
}

export function Advice(props: AdviceProps) {
  const { setup, hud, selections, refusal, card, tutorial, newAbility } = props;
  const { map } = setup;
  const hasCursor = selections.some(({ cursor, aim }) => cursor !== null || aim?.isByCursor);
  const say = useInstructions(hasCursor);
  const chosen = selections.flatMap(({ chooser }) => chooser?.cell ?? []);
  const line = (look: string, picture: VNode, words: string, cells = chosen) => (
    <Note key={look} map={map} chosen={cells} look={`advice ${look}`}>
      {picture}
      {words}
    </Note>
  );
  const pointer = <Icon name={hasCursor ? "keyboard" : "hand"} />;

  if (refusal) {
    return (
      <Note key="refusal" map={map} chosen={chosen} look="refused" role="alert">
        <Icon name="warning" />
        {towersText.refusals[refusal]}
      </Note>
    );
  }

  const aimer = selections.findIndex(({ aim }) => aim);
  const aim = selections[aimer]?.aim;
  if (aim) {
    if (isLearned(hintName(aimer, aim.ability))) return null;
    return line("aiming", <Sprite name={`icon-${aim.ability}`} />, say("aim"), [aim.cell]);
  }

  // The choosers of several people are popovers, which have their own details.
  const chooser = selections.length === 1 && selections[0]?.chooser;
  if (chooser) {
    const choices = choicesAt(setup, hud, chooser.cell);
    const choice = choices[chooser.picked ?? -1];
    const isBare = !choice && !towerAt(hud, chooser.cell) && choices[0]?.does === "build";
    const isTaught = tutorial && tutorial.step !== "start" && choice?.design && !choice.refusal;
    if (!isBare || (!card && setup.tuning.maxTowers)) {
      return (
        <Note key="details" map={map} chosen={chosen} depth={CARD_DEPTH} look="carded">
          <ChoiceDetails {...{ setup, hud, chooser }} />
          {isTaught && <strong>{say("confirm")}</strong>}
        </Note>
      );
    }
  }

  if (card) {
    return (
      <Note key="card" map={map} chosen={chosen} depth={CARD_DEPTH} look="carded">
        {card}
      </Note>
    );
  }
  if (chosen.length > 0) return null;
  if (isBriefing(setup, hud)) {
    const { checkpoint, level } = setup;
    const words = checkpoint ? towersText.retrying({ wave: checkpoint.wave }) : trialNote(level);
    return line("briefing", <Icon name={checkpoint ? "retry" : "trophy"} />, words);
  }
  if (hud.isPlanning) return line("passing", <Icon name={building.plan} />, towersText.planning);
  if (tutorial) {
    const cells = tutorial.cell === undefined ? [] : [tutorial.cell];
    return line("tutorial", pointer, say(tutorial.step), cells);
  }
  if (!newAbility) return null;
  const words = say("ability", towersText.abilities[newAbility].name);
  return line("ability-hint", <Sprite name={`icon-${newAbility}`} />, words);
}

/** Until Start, a trial states its restriction and a retry its wave. */
export function isBriefing({ mode, checkpoint }: TowerSetup, { hasStarted }: TowerHud): boolean {
  return !hasStarted && (mode === TRIAL || Boolean(checkpoint));
}
