/** The HUD changes with every seed. Each part takes plain values, and renders only when they change. */

import "./hud.css";
import { useMemo } from "preact/hooks";
import { library } from "../../../main/storage/library.ts";
import { appText } from "../../../shared/text/catalogue.ts";
import type { HudProps, PanelProps } from "../../../ui/game-kit.ts";
import { useObservable } from "../../../ui/hooks/use-observable.ts";
import { PlayerPanel, Score, StatusBar, Tally } from "../../../ui/parts/hud.tsx";
import { Icon } from "../../../ui/parts/icon.tsx";
import { memo } from "../../../ui/parts/memo.ts";
import { titleOf } from "../../../ui/parts/round-summary.ts";
import { ORCHARD } from "../info.ts";
import { countFood, createFood } from "../model/food.ts";
import { PERFECT_STEPS } from "../model/level.ts";
import type { MuncherSetup } from "../model/setup.ts";
import type { MuncherHud } from "../model/snapshot.ts";
import { labels, muncherText } from "../text/index.ts";
import { HuntPanel, HuntStatus } from "./hunt-hud.tsx";
import { isOrchard, roundName } from "./names.ts";
import { Sprite, spriteOfPlayer } from "./sprite.ts";

export function Status({ setup, hud: { hunt, foodLeft } }: HudProps<MuncherSetup, MuncherHud>) {
  if (!hunt) return <FoodStatus setup={setup} foodLeft={foodLeft} />;
  const { turn, turns, secondsLeft } = hunt;
  return <HuntStatus {...{ setup, turn, turns, secondsLeft }} />;
}

function FoodStatus({ setup, foodLeft }: { setup: MuncherSetup; foodLeft: number }) {
  const { progress } = useObservable(library);
  const { total, level } = useMemo(() => {
    const best = progress.find(({ mode, team }) => mode === ORCHARD && !team)?.lowest?.steps;
    const record =
      best === undefined || setup.players > 1 ? "" : (labels.stats?.steps?.(best) ?? "");
    return {
      total: countFood(createFood(setup.map.ground)),
      level: isOrchard(setup) ? record : titleOf({ game: "muncher", setup }),
    };
  }, [setup, progress]);
  const { left } = muncherText.orchard;
  return (
    <StatusBar level={level} name={roundName(setup)}>
      <span
        class={`food-left ${isOrchard(setup) ? "" : "seeds"}`}
        style={{ "--filled": `${Math.ceil((100 * foodLeft) / total)}%` }}
      >
        <Sprite name={isOrchard(setup) ? "orange" : "seed"} />
        <span class="visually-hidden">{isOrchard(setup) ? left : muncherText.seedsLeft}</span>
        {foodLeft}
      </span>
    </StatusBar>
  );
}

export function Panel({ setup, hud, player, name }: PanelProps<MuncherSetup, MuncherHud>) {
  const { lives = 0, score = 0 } = hud.players[player] ?? {};
  if (hud.hunt) {
    const isPip = hud.hunt.pip === player;
    const isNext = isPip && hud.phase === "ready";
    return <HuntPanel {...{ player, name, score, isPip, isNext }} />;
  }
  if (isOrchard(setup)) {
    return (
      <OrchardPanel {...{ player, name, score }} steps={setup.players > 1 ? null : hud.steps} />
    );
  }
  const isOut = lives === 0 && hud.players.some((other) => other.lives > 0);
  return <MazePanel {...{ player, name, score, lives, isOut }} />;
}

interface SeatProps {
  player: number;
  name: string;
  score: number;
}

/** A race shows no `steps`. */
const OrchardPanel = memo(
  ({ player, name, score, steps }: SeatProps & { steps: number | null }) => {
    const words = muncherText.orchard;
    const wasted = steps === null ? 0 : steps - score;
    return (
      <PlayerPanel
        name={name}
        portrait={<Sprite name={spriteOfPlayer(player, "disc-cut")} />}
        figure=""
      >
        {steps === null ? (
          <span class="orchard-count race">
            <Sprite name="orange" />
            <span class="visually-hidden">{words.oranges}</span>
            {score}
          </span>
        ) : (
          <span class={`orchard-count ${wasted > 0 ? "wasteful" : ""}`}>
            <small>{wasted > 0 ? words.wasted(wasted) : words.steps}</small>
            {appText.outOf(steps, PERFECT_STEPS)}
          </span>
        )}
      </PlayerPanel>
    );
  },
);

const MazePanel = memo(
  ({ player, name, score, lives, isOut }: SeatProps & { lives: number; isOut: boolean }) => (
    <PlayerPanel
      name={name}
      portrait={<Sprite name={spriteOfPlayer(player, "idle-down")} />}
      figure={<Score points={score} />}
      news={isOut && muncherText.out}
    >
      <Lives lives={lives} />
    </PlayerPanel>
  ),
);

const Lives = memo(({ lives }: { lives: number }) => (
  <span class="raid-lives">
    <Tally label={muncherText.lives} count={lives}>
      <Icon name="heart" />
    </Tally>
  </span>
));
