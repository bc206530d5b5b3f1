import "./hud.css";
import { appText } from "../../../shared/text/catalogue.ts";
import type { CaptionsProps, HudProps, PanelProps } from "../../../ui/game-kit.ts";
import { PlayerPanel, StatusBar, Tally } from "../../../ui/parts/hud.tsx";
import { Icon } from "../../../ui/parts/icon.tsx";
import { memo } from "../../../ui/parts/memo.ts";
import { BotFrameSource, turnsOf } from "../host/bot-frame-source.ts";
import type { Goal } from "../model/level.ts";
import type { ArenaSetup } from "../model/setup.ts";
import type { ArenaHud, Gauges } from "../model/snapshot.ts";
import { TICKS_PER_SECOND } from "../model/time.ts";
import { arenaText, botText, labels, lessonText } from "../text/index.ts";
import { BotName } from "./bot-name.tsx";
import { nameOfTank } from "./entrant.tsx";
import { botFailuresOf, isStandingIdle } from "./failures.ts";
import { LoadingBots } from "./loading-bots.tsx";

export function lessonName(lesson: number): string {
  return lessonText.lessons[lesson - 1]?.name ?? "";
}

/** How many zones or kills the goal needs, if it counts any. */
export function targetOf(goal: Goal): number | undefined {
  return goal.kind === "course" ? goal.zones.length : "count" in goal ? goal.count : undefined;
}

export function Status({ setup, hud }: HudProps<ArenaSetup, ArenaHud>) {
  const seconds = Math.ceil(hud.ticksLeft / (TICKS_PER_SECOND * setup.pace));
  return <Scoreboard setup={setup} seconds={seconds} progress={hud.progress} />;
}

/** Rendered once a second, where the HUD changes with every tick. */
const Scoreboard = memo((props: { setup: ArenaSetup; seconds: number; progress: number }) => {
  const { setup, seconds, progress } = props;
  const { map, names, mode = "" } = setup;
  const target = targetOf(map.goal);
  const heading = map.lesson
    ? { level: arenaText.lesson(map.lesson), name: lessonName(map.lesson) }
    : { level: arenaText.tanks(names.length), name: labels.modes[mode]?.name ?? "" };
  return (
    <StatusBar {...heading}>
      {target && (
        <Tally label={arenaText.progress[map.goal.kind]} count={appText.outOf(progress, target)}>
          <Icon name={map.goal.kind === "course" ? "flag" : "fire"} />
        </Tally>
      )}
      <span
        class={`tally-mark ${map.lesson ? "lesson-clock" : "match-clock"}`}
        role="timer"
        aria-label={arenaText.timeLeft}
      >
        <Icon name="clock" />
        {appText.duration(seconds)}
      </span>
    </StatusBar>
  );
});

export function Panel({ setup, hud, player }: PanelProps<ArenaSetup, ArenaHud>) {
  const { place = 1, kills = 0 } = hud.standings.find(({ tank }) => tank === player) ?? {};
  const { health, armed, stamina } = setup.tuning;
  const name = nameOfTank(setup, player);
  // The panel shortens these itself.
  const isDefaultName =
    name === appText.player(player) || name === appText.numberedComputer(player);
  const most: Gauges = { health, armed: armed.most, stamina: stamina.most };
  return (
    <PlayerPanel
      name={isDefaultName ? name : <BotName name={name} />}
      figure={arenaText.place(place)}
    >
      <span class="gauges">
        {(["health", "armed", "stamina"] as const).map((gauge) => (
          <span
            key={gauge}
            class={gauge}
            title={arenaText.gauges[gauge]}
            style={{ "--filled": `${(100 * (hud.gauges[player]?.[gauge] ?? 0)) / most[gauge]}%` }}
          />
        ))}
      </span>
      <Tally label={arenaText.kills} count={kills}>
        <Icon name="fire" />
      </Tally>
    </PlayerPanel>
  );
}

export function Captions(props: CaptionsProps<ArenaSetup, ArenaHud>) {
  const { setup, hud, isOpening, runner } = props;
  if (runner.frameSource instanceof BotFrameSource && runner.frameSource.latest === 0)
    return <LoadingBots />;
  const out = hud.standings.filter(({ isDisqualified }) => isDisqualified);
  const goal = lessonText.lessons[setup.map.lesson - 1]?.goal;
  if (out.length > 0) {
    const failures = botFailuresOf(setup, turnsOf(runner.frameSource));
    return (
      <div key={out.length} class="field-hint refused disqualifications" role="status">
        {out.map(({ tank }) => {
          const error = failures.find((failure) => failure.tank === tank)?.error;
          return (
            <p key={tank}>
              {arenaText.isOut(nameOfTank(setup, tank))}
              {error && <small>{botText.error(error)}</small>}
            </p>
          );
        })}
      </div>
    );
  }
  if (goal && isStandingIdle(turnsOf(runner.frameSource))) {
    return (
      <p key="idle" class="field-hint" role="status">
        {arenaText.isIdle}
      </p>
    );
  }
  if (goal && isOpening) return <p class="field-hint passing">{goal}</p>;
  return (
    <p class="caption-band opening" hidden={!isOpening}>
      <strong>{arenaText.fight}</strong>
    </p>
  );
}
