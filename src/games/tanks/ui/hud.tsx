import "./hud.css";
import { appText } from "../../../shared/text/catalogue.ts";
import type { CaptionsProps, HudProps, PanelProps } from "../../../ui/game-kit.ts";
import { useDerived } from "../../../ui/hooks/use-derived.ts";
import { useObservable } from "../../../ui/hooks/use-observable.ts";
import { PlayerPanel, Score, StatusBar, Tally } from "../../../ui/parts/hud.tsx";
import { Icon } from "../../../ui/parts/icon.tsx";
import { titleOf } from "../../../ui/parts/round-summary.ts";
import { countEnemies } from "../model/level.ts";
import { mixOf } from "../model/party.ts";
import type { TankSetup } from "../model/setup.ts";
import { type TankHud, TIMED_BONUSES } from "../model/snapshot.ts";
import { tanksText } from "../text/index.ts";
import { hasSeatsLikeEnemies } from "../view/art.ts";
import { captionAlignment, hintAlignment } from "./caption-alignment.ts";
import { lessonOf } from "./lessons.ts";
import { levelName } from "./level-name.ts";
import { describeLoss } from "./loss.ts";
import { playerSprite, Sprite } from "./sprite.ts";

export function Status({ setup, hud }: HudProps<TankSetup, TankHud>) {
  const total = countEnemies(mixOf(setup.map, setup.tuning.spawning.multiple));
  const running = useDerived(hud, ({ timers }) => TIMED_BONUSES.filter((kind) => timers[kind] > 0));
  const left = useDerived(hud, ({ enemiesLeft }) => enemiesLeft);
  return (
    <StatusBar level={titleOf({ game: "tanks", setup })} name={levelName(setup)}>
      {running.length > 0 && (
        <span class="bonus-timers">
          {running.map((kind) => (
            <Tally
              key={kind}
              label={tanksText.bonuses[kind].name}
              hud={hud}
              read={({ timers }) => timers[kind]}
            >
              <Sprite name={`bonus-${kind}`} />
            </Tally>
          ))}
        </span>
      )}
      <span class="enemies-left" style={{ "--filled": `${(100 * left) / total}%` }}>
        <Tally label={tanksText.enemiesLeft} hud={hud} read={({ enemiesLeft }) => enemiesLeft}>
          <Sprite name={hasSeatsLikeEnemies(setup.players) ? "basic-grey-left" : "basic-left"} />
        </Tally>
      </span>
    </StatusBar>
  );
}

export function Panel({ hud, player, name }: PanelProps<TankSetup, TankHud>) {
  const tier = useDerived(hud, ({ players }) => players[player]?.tier ?? 1);
  const canBorrow = useDerived(hud, ({ players }) => players[player]?.canBorrow);
  return (
    <PlayerPanel
      name={name}
      portrait={<Sprite name={playerSprite(player, tier)} />}
      figure={<Score hud={hud} read={({ players }) => players[player]?.score ?? 0} />}
      news={canBorrow && [<Icon key="fire" name="fire" />, tanksText.borrow]}
    >
      <Tally label={tanksText.lives} hud={hud} read={({ players }) => players[player]?.lives ?? 0}>
        <Icon name="heart" />
      </Tally>
    </PlayerPanel>
  );
}

export function Captions({
  setup,
  hud: source,
  isOpening,
  runner,
  people,
}: CaptionsProps<TankSetup, TankHud>) {
  const hud = useObservable(source);
  const style = { alignSelf: captionAlignment(setup.map) };
  if (hud.outcome) {
    return (
      <p key="closing" class={`caption-band closing ${hud.outcome}`} style={style} role="status">
        <strong>
          {hud.outcome === "won"
            ? tanksText.cleared
            : describeLoss(hud, runner.config.seats.length, people)}
        </strong>
      </p>
    );
  }
  const hint = `field-hint passing tank-caption at-${hintAlignment(setup.map)}`;
  if (hud.pickup) {
    return (
      <p key={hud.pickup.tick} class={hint} role="status">
        <Sprite name={`bonus-${hud.pickup.kind}`} />
        {tanksText.bonuses[hud.pickup.kind].note}
      </p>
    );
  }
  const lesson = isOpening && lessonOf(setup);
  return (
    <>
      <p key="opening" class="caption-band opening tank-caption" style={style} hidden={!isOpening}>
        <strong>{levelName(setup) || appText.level({ level: setup.level })}</strong>
        <span>
          <Icon name="shield" />
          <Sprite name="eagle" />
          {tanksText.guard}
        </span>
      </p>
      {lesson && (
        <p class={`${hint} lesson`} role="status">
          <Sprite name={lesson[0]} />
          {lesson[1]}
        </p>
      )}
    </>
  );
}
