import "./controls.css";
import type { Controls } from "../../main/input/controls.ts";
import { hintName } from "../../main/round/hints.ts";
import { settings } from "../../main/storage/settings.ts";
import type { HeldAction } from "../../shared/actions.ts";
import { roundText } from "../../shared/text/catalogue.ts";
import { useObservable } from "../hooks/use-observable.ts";
import type { Hands } from "../layout/plan-layout.ts";
import { divide, type Rectangle } from "../layout/rectangle.ts";
import { ActionButton } from "./action-button.tsx";
import { Stick } from "./stick.tsx";
import type { ControlProps } from "./zone.tsx";

interface TouchControlsProps {
  controls: Controls;
  player: number;
  name: string;
  buttons: readonly string[];
  hands: Hands;
  turns: number;
}

/** Diameters in CSS pixels, at a size of 100%. */
const STICK = 136;
const BUTTON = 104;
const SMALLEST = 48;

/** One player's stick and buttons. */
export function TouchControls({
  controls,
  player,
  name,
  buttons,
  hands,
  turns,
}: TouchControlsProps) {
  const { stickKind, stickSize, stickOpacity, hintsLearned } = useObservable(settings);
  const common = (control: string, at: Rectangle, diameter: number): ControlProps => ({
    control: hintName(player, control),
    label: roundText.controlOf(name, roundText.controls[control] ?? control),
    at,
    turns,
    size: Math.max(Math.min((diameter * stickSize) / 100, at.width - 10, at.height - 10), SMALLEST),
    isHinted: !hintsLearned.includes(hintName(player, control)),
    hold: (action: HeldAction | null) => controls.hold(player, `touch-${control}`, action),
  });
  return (
    <div class={`touch-controls player-${player}`} style={{ opacity: stickOpacity / 100 }}>
      <Stick {...common("stick", hands.stick, STICK)} kind={stickKind} />
      {divide(hands.buttons, buttons.length).map((at, index) => {
        const action = buttons[index] ?? "";
        return <ActionButton key={action} {...common(action, at, BUTTON)} action={action} />;
      })}
    </div>
  );
}
