import type { HudProps, PanelProps } from "../../../ui/game-kit.ts";
import { useDerived } from "../../../ui/hooks/use-derived.ts";
import { PlayerPanel, Score, StatusBar } from "../../../ui/parts/hud.tsx";
import { Icon } from "../../../ui/parts/icon.tsx";
import type { MuncherSetup } from "../model/setup.ts";
import { COUNTDOWN_SECONDS, type MuncherHud } from "../model/snapshot.ts";
import { muncherText } from "../text/index.ts";
import { roundName } from "./names.ts";
import { Sprite, spriteOfPlayer } from "./sprite.ts";

export function HuntStatus({ setup, hud }: HudProps<MuncherSetup, MuncherHud>) {
  const turn = useDerived(
    hud,
    ({ hunt }) => hunt && muncherText.hunt.turn({ turn: hunt.turn + 1, turns: hunt.turns }),
  );
  return (
    <StatusBar level={turn ?? ""} name={roundName(setup)}>
      <TurnClock setup={setup} hud={hud} />
    </StatusBar>
  );
}

function TurnClock({ setup, hud }: HudProps<MuncherSetup, MuncherHud>) {
  const secondsLeft = useDerived(hud, ({ hunt }) => hunt?.secondsLeft ?? 0);
  return (
    <span
      class={`food-left turn-clock ${secondsLeft <= COUNTDOWN_SECONDS ? "ending" : ""}`}
      style={{ "--filled": `${(100 * secondsLeft) / (setup.tuning.hunt?.turn ?? 1)}%` }}
    >
      <Icon name="clock" />
      <span class="visually-hidden">{muncherText.hunt.secondsLeft}</span>
      {secondsLeft}
    </span>
  );
}

export function HuntPanel({ hud, player, name }: PanelProps<MuncherSetup, MuncherHud>) {
  const isPip = useDerived(hud, ({ hunt }) => hunt?.pip === player);
  const isNext = useDerived(hud, ({ hunt, phase }) => hunt?.pip === player && phase === "ready");
  const { roles, pipNext } = muncherText.hunt;
  const animal = spriteOfPlayer(player, isPip ? "idle-down" : "fox-run-down");
  return (
    <PlayerPanel
      name={name}
      figure={<Score hud={hud} read={({ players }) => players[player]?.score ?? 0} />}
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
}
