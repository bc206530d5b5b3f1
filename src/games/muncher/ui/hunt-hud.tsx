import { PlayerPanel, Score, StatusBar } from "../../../ui/parts/hud.tsx";
import { Icon } from "../../../ui/parts/icon.tsx";
import { memo } from "../../../ui/parts/memo.ts";
import type { MuncherSetup } from "../model/setup.ts";
import { COUNTDOWN_SECONDS, type HuntHud } from "../model/snapshot.ts";
import { muncherText } from "../text/index.ts";
import { roundName } from "./names.ts";
import { Sprite, spriteOfPlayer } from "./sprite.ts";

type StatusProps = Pick<HuntHud, "turn" | "turns" | "secondsLeft"> & { setup: MuncherSetup };

export const HuntStatus = memo(({ setup, turn, turns, secondsLeft }: StatusProps) => (
  <StatusBar level={muncherText.hunt.turn(turn + 1, turns)} name={roundName(setup)}>
    <span
      class={`food-left turn-clock ${secondsLeft <= COUNTDOWN_SECONDS ? "ending" : ""}`}
      style={{ "--filled": `${(100 * secondsLeft) / (setup.tuning.hunt?.turn ?? 1)}%` }}
    >
      <Icon name="clock" />
      <span class="visually-hidden">{muncherText.hunt.secondsLeft}</span>
      {secondsLeft}
    </span>
  </StatusBar>
));

interface PanelProps {
  player: number;
  name: string;
  score: number;
  isPip: boolean;
  /** Their turn as Pip is about to start. */
  isNext: boolean;
}

export const HuntPanel = memo(({ player, name, score, isPip, isNext }: PanelProps) => {
  const { roles, pipNext } = muncherText.hunt;
  const animal = spriteOfPlayer(player, isPip ? "idle-down" : "fox-run-down");
  return (
    <PlayerPanel
      name={name}
      figure={<Score points={score} />}
      news={
        isNext && (
          <>
            <span class="hunt-role">
              <Sprite name={animal} />
            </span>
            {pipNext}
          </>
        )
      }
    >
      <span class={`hunt-role ${isPip ? "pip" : ""}`}>
        <Sprite name={animal} />
        <span class="visually-hidden">{isPip ? roles.pip : roles.fox}</span>
      </span>
    </PlayerPanel>
  );
});
