import "./hud.css";
import { useMemo } from "preact/hooks";
import { library } from "../../../main/storage/library.ts";
import { appText } from "../../../shared/text/catalogue.ts";
import type { HudProps, PanelProps } from "../../../ui/game-kit.ts";
import { useObservable } from "../../../ui/hooks/use-observable.ts";
import { PlayerPanel, Score, StatusBar, Tally } from "../../../ui/parts/hud.tsx";
import { Icon } from "../../../ui/parts/icon.tsx";
import { titleOf } from "../../../ui/parts/round-summary.ts";
import { ORCHARD } from "../info.ts";
import { countFood, createFood } from "../model/food.ts";
import { PERFECT_STEPS } from "../model/level.ts";
import type { MuncherSetup } from "../model/setup.ts";
import type { MuncherHud } from "../model/snapshot.ts";
import { labels, muncherText } from "../text/index.ts";
import { isOrchard, roundName } from "./names.ts";
import { Sprite, spriteOfPlayer } from "./sprite.ts";

export function Status({ setup, hud }: HudProps<MuncherSetup, MuncherHud>) {
  const total = useMemo(() => countFood(createFood(setup.map.ground)), [setup]);
  const best = useObservable(library).progress.find(({ mode, team }) => mode === ORCHARD && !team)
    ?.lowest?.steps;
  const record = best === undefined || setup.players > 1 ? "" : (labels.stats?.steps?.(best) ?? "");
  const name = roundName(setup);
  const { left } = muncherText.orchard;
  return (
    <StatusBar level={isOrchard(setup) ? record : titleOf({ game: "muncher", setup })} name={name}>
      <span
        class={`food-left ${isOrchard(setup) ? "" : "seeds"}`}
        style={{ "--filled": `${(100 * hud.foodLeft) / total}%` }}
      >
        <Sprite name={isOrchard(setup) ? "orange" : "seed"} />
        <span class="visually-hidden">{isOrchard(setup) ? left : muncherText.seedsLeft}</span>
        {hud.foodLeft}
      </span>
    </StatusBar>
  );
}

export function Panel({ setup, hud, player, name }: PanelProps<MuncherSetup, MuncherHud>) {
  const { lives = 0, score = 0 } = hud.players[player] ?? {};
  if (isOrchard(setup)) {
    const { steps, oranges } = muncherText.orchard;
    const isRace = setup.players > 1;
    const wasted = hud.steps - score;
    const label = wasted > 0 ? muncherText.orchard.wasted(wasted) : steps;
    return (
      <PlayerPanel
        name={name}
        portrait={<Sprite name={spriteOfPlayer(player, "disc-cut")} />}
        figure=""
      >
        <span class={`orchard-count ${isRace ? "race" : wasted > 0 ? "wasteful" : ""}`}>
          {isRace ? <Sprite name="orange" /> : <small>{label}</small>}
          {isRace && <span class="visually-hidden">{oranges}</span>}
          {isRace ? score : appText.outOf(hud.steps, PERFECT_STEPS)}
        </span>
      </PlayerPanel>
    );
  }
  const isOut = lives === 0 && hud.players.some((other) => other.lives > 0);
  return (
    <PlayerPanel
      name={name}
      portrait={<Sprite name={spriteOfPlayer(player, "idle-down")} />}
      figure={<Score points={score} />}
      news={isOut && muncherText.out}
    >
      <span class="raid-lives">
        <Tally label={muncherText.lives} count={lives}>
          <Icon name="heart" />
        </Tally>
      </span>
    </PlayerPanel>
  );
}
