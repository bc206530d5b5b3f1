import "./hud.css";
import { useMemo } from "preact/hooks";
import { library } from "../../../main/storage/library.ts";
import { appText } from "../../../shared/text/catalogue.ts";
import type { HudProps, PanelProps } from "../../../ui/game-kit.ts";
import { useDerived } from "../../../ui/hooks/use-derived.ts";
import { useObservable } from "../../../ui/hooks/use-observable.ts";
import { PlayerPanel, Score, StatusBar, Tally } from "../../../ui/parts/hud.tsx";
import { Icon } from "../../../ui/parts/icon.tsx";
import { titleOf } from "../../../ui/parts/round-summary.ts";
import { ORCHARD } from "../info.ts";
import { countFood, createFood } from "../model/food.ts";
import { PERFECT_STEPS } from "../model/level.ts";
import type { MuncherSetup } from "../model/setup.ts";
import type { MuncherHud } from "../model/snapshot.ts";
import { muncherText } from "../text/index.ts";
import { HuntPanel, HuntStatus } from "./hunt-hud.tsx";
import { isOrchard, roundName } from "./names.ts";
import { Sprite, spriteOfPlayer } from "./sprite.ts";

type StatusProps = HudProps<MuncherSetup, MuncherHud>;
type SeatProps = PanelProps<MuncherSetup, MuncherHud>;

export function Status(props: StatusProps) {
  return props.hud.value.hunt ? <HuntStatus {...props} /> : <FoodStatus {...props} />;
}

function FoodStatus({ setup, hud }: StatusProps) {
  const { progress } = useObservable(library);
  const { total, level } = useMemo(() => {
    const best = progress.find(({ mode, team }) => mode === ORCHARD && !team)?.lowest?.steps;
    const record =
      best === undefined || setup.players > 1
        ? ""
        : appText.games.muncher.stats.steps({ count: best });
    return {
      total: countFood(createFood(setup.map.ground)),
      level: isOrchard(setup) ? record : titleOf({ game: "muncher", setup }),
    };
  }, [setup, progress]);
  return (
    <StatusBar level={level} name={roundName(setup)}>
      <FoodLeft {...{ setup, hud, total }} />
    </StatusBar>
  );
}

function FoodLeft({ setup, hud, total }: StatusProps & { total: number }) {
  const left = useDerived(hud, ({ foodLeft }) => foodLeft);
  return (
    <span
      class={`food-left ${isOrchard(setup) ? "" : "seeds"}`}
      style={{ "--filled": `${Math.ceil((100 * left) / total)}%` }}
    >
      <Sprite name={isOrchard(setup) ? "orange" : "seed"} />
      <span class="visually-hidden">
        {isOrchard(setup) ? muncherText.orchard.left : muncherText.seedsLeft}
      </span>
      {left}
    </span>
  );
}

export function Panel(props: SeatProps) {
  if (props.hud.value.hunt) return <HuntPanel {...props} />;
  return isOrchard(props.setup) ? <OrchardPanel {...props} /> : <MazePanel {...props} />;
}

/** A race shows no steps. */
function OrchardPanel({ setup, hud, player, name }: SeatProps) {
  const score = useDerived(hud, ({ players }) => players[player]?.score ?? 0);
  const steps = useDerived(hud, (now) => (setup.players > 1 ? null : now.steps));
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
          <small>{wasted > 0 ? words.wasted({ steps: wasted }) : words.steps}</small>
          {appText.outOf({ count: steps, total: PERFECT_STEPS })}
        </span>
      )}
    </PlayerPanel>
  );
}

function MazePanel({ hud, player, name }: SeatProps) {
  const livesOf = ({ players }: MuncherHud) => players[player]?.lives ?? 0;
  const isOut = useDerived(
    hud,
    (now) => livesOf(now) === 0 && now.players.some(({ lives }) => lives > 0),
  );
  return (
    <PlayerPanel
      name={name}
      portrait={<Sprite name={spriteOfPlayer(player, "idle-down")} />}
      figure={<Score hud={hud} read={({ players }) => players[player]?.score ?? 0} />}
      news={isOut && muncherText.out}
    >
      <span class="raid-lives">
        <Tally label={muncherText.lives} hud={hud} read={livesOf}>
          <Icon name="heart" />
        </Tally>
      </span>
    </PlayerPanel>
  );
}
