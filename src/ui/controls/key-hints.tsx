import "./key-hints.css";
import { settings } from "../../main/storage/settings.ts";
import { DIRECTION_NAMES } from "../../shared/actions.ts";
import type { KeyedAction } from "../../shared/formats/settings.ts";
import { roundText } from "../../shared/text/catalogue.ts";
import { useKeyLabels } from "../hooks/use-key-labels.ts";
import { useObservable } from "../hooks/use-observable.ts";
import { Place } from "../layout/place.tsx";
import type { Hands } from "../layout/plan-layout.ts";

interface KeyHintsProps {
  player: number;
  /** Alone, both sets of keys are this player's. */
  isAlone: boolean;
  hands: Hands;
}

/** The player's own keys, where their touch controls would be. */
export function KeyHints({ player, isAlone, hands }: KeyHintsProps) {
  const { keys } = useObservable(settings);
  const labelOf = useKeyLabels();
  const sets = (["p1", "p2"] as const).filter((_, index) => isAlone || index === player);
  const key = (set: "p1" | "p2", action: KeyedAction) => (
    <kbd key={`${set}-${action}`} class={action}>
      {labelOf(keys[`${set}-${action}`][0] ?? "")}
    </kbd>
  );
  return (
    <>
      <Place at={hands.stick} look={`key-hints player-${player}`}>
        {sets.map((set) => (
          <span key={set} class="cluster">
            {DIRECTION_NAMES.map((direction) => key(set, direction))}
          </span>
        ))}
        <strong>{roundText.controls.stick}</strong>
      </Place>
      <Place at={hands.buttons} look={`key-hints player-${player}`}>
        {sets.map((set) => key(set, "fire"))}
        <strong>{roundText.controls.fire}</strong>
      </Place>
    </>
  );
}
