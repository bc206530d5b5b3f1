import "./contest.css";
import type { HudProps, PanelProps } from "../../../../ui/game-kit.ts";
import { useDerived } from "../../../../ui/hooks/use-derived.ts";
import { useObservable } from "../../../../ui/hooks/use-observable.ts";
import { PlayerPanel, StatusBar, Tally } from "../../../../ui/parts/hud.tsx";
import { Icon } from "../../../../ui/parts/icon.tsx";
import { sideOf } from "../../model/contest/modes.ts";
import type { ContestSetup } from "../../model/contest/setup.ts";
import type { ContestHud } from "../../model/contest/snapshot.ts";
import { contestText } from "../../text/index.ts";
import { EAGLES } from "../../view/art.ts";
import { levelName } from "../level-name.ts";
import { playerSprite, Sprite } from "../sprite.ts";
import { deadlineOf } from "./deadline.ts";

export function Status({ setup, hud: source }: HudProps<ContestSetup, ContestHud>) {
  const hud = useObservable(source);
  const { map, tuning } = setup;
  const deadline = deadlineOf(setup, hud);
  const seconds = hud.phase === "countdown" ? Math.ceil(tuning.walls.first) : hud.clock;
  const wall = deadline === "walls" ? "rampart" : "brick";
  return (
    <StatusBar level={contestText.bout({ bout: hud.bout })} name={levelName(setup)}>
      <span class={`bout-clock ${hud.isWarning ? "urgent" : ""}`} role="timer">
        {deadline === "end" ? <Icon name="clock" /> : <Sprite name={`${map.biome}-${wall}`} />}
        <span class="visually-hidden">{contestText.clocks[deadline]}</span>
        {seconds}
      </span>
    </StatusBar>
  );
}

export function Panel({ setup, hud, player, name }: PanelProps<ContestSetup, ContestHud>) {
  const side = sideOf(setup.mode, player);
  const { wins, tier, hasEagle, isOut } = useDerived(hud, ({ players, eagles, phase }) => {
    const { wins = 0, hits = 0, tier = 1 } = players[player] ?? {};
    const hasEagle = Boolean(eagles[side]);
    return { wins, tier, hasEagle, isOut: !hasEagle && hits === 0 && phase === "fight" };
  });
  return (
    <PlayerPanel
      name={name}
      portrait={<Sprite name={playerSprite(player, tier)} />}
      figure={<Pips wins={wins} needed={setup.tuning.wins} />}
      news={isOut && [<Icon key="fire" name="fire" />, contestText.out]}
    >
      {hasEagle ? (
        <Tally
          label={contestText.eagleHits}
          hud={hud}
          read={({ eagles }) => eagles[side]?.hits ?? 0}
        >
          <span class="own-eagle">
            <Sprite name={EAGLES[side] ?? EAGLES[0]} />
          </span>
        </Tally>
      ) : (
        <Tally
          label={contestText.hits}
          hud={hud}
          read={({ players }) => players[player]?.hits ?? 0}
        >
          <Icon name="heart" />
        </Tally>
      )}
    </PlayerPanel>
  );
}

/** One for each bout that wins the match, filled once it is won. */
export function Pips({ wins, needed }: { wins: number; needed: number }) {
  return (
    <span class="bout-pips" role="img" aria-label={contestText.wins({ wins, needed })}>
      {Array.from({ length: needed }, (_, pip) => (
        <i key={pip} class={pip < wins ? "won" : ""} />
      ))}
    </span>
  );
}
