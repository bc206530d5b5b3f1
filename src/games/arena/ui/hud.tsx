import "./hud.css";
import { appText } from "../../../shared/text/catalogue.ts";
import { formatDuration, isolated } from "../../../shared/text/formats.ts";
import { computerName, playerName } from "../../../shared/text/seat-names.ts";
import type { CaptionsProps, HudProps, PanelProps } from "../../../ui/game-kit.ts";
import { labelsOf } from "../../../ui/game-labels.ts";
import { useDerived } from "../../../ui/hooks/use-derived.ts";
import { HudText, PlayerPanel, StatusBar, Tally } from "../../../ui/parts/hud.tsx";
import { Icon } from "../../../ui/parts/icon.tsx";
import { BotFrameSource, turnsOf } from "../host/bot-frame-source.ts";
import type { Goal } from "../model/level.ts";
import type { ArenaSetup } from "../model/setup.ts";
import type { ArenaHud, Gauges } from "../model/snapshot.ts";
import { TICKS_PER_SECOND } from "../model/time.ts";
import { describeBotError } from "../text/bot-errors.ts";
import { arenaText, lessonText } from "../text/index.ts";
import { nameOfTank } from "../text/tank-names.ts";
import { BotName } from "./bot-name.tsx";
import { botFailuresOf, isStandingIdle } from "./failures.ts";
import { LoadingBots } from "./loading-bots.tsx";

export function lessonName(lesson: number): string {
  return lessonText.lessons[lesson]?.name ?? "";
}

/** How many zones or kills the goal needs, if it counts any. */
export function targetOf(goal: Goal): number | undefined {
  return goal.kind === "course" ? goal.zones.length : "count" in goal ? goal.count : undefined;
}

export function Status({ setup, hud }: HudProps<ArenaSetup, ArenaHud>) {
  const clockOf = ({ ticksLeft }: ArenaHud) =>
    formatDuration(Math.ceil(ticksLeft / (TICKS_PER_SECOND * setup.pace)));
  const { map, names, mode = "" } = setup;
  const target = targetOf(map.goal);
  const heading = map.lesson
    ? { level: arenaText.lesson({ lesson: map.lesson }), name: lessonName(map.lesson) }
    : {
        level: arenaText.tanks({ count: names.length }),
        name: labelsOf("arena").modes[mode]?.name ?? "",
      };
  return (
    <StatusBar {...heading}>
      {target && (
        <Tally
          label={arenaText.progress[map.goal.kind]}
          hud={hud}
          read={({ progress }) => appText.outOf({ count: progress, total: target })}
        >
          <Icon name={map.goal.kind === "course" ? "flag" : "fire"} />
        </Tally>
      )}
      <span
        class={`tally-mark ${map.lesson ? "lesson-clock" : "match-clock"}`}
        role="timer"
        aria-label={arenaText.timeLeft}
      >
        <Icon name="clock" />
        <HudText hud={hud} read={clockOf} />
      </span>
    </StatusBar>
  );
}

export function Panel({ setup, hud, player }: PanelProps<ArenaSetup, ArenaHud>) {
  const standingIn = ({ standings }: ArenaHud) => standings.find(({ tank }) => tank === player);
  const place = useDerived(hud, (now) => standingIn(now)?.place ?? 1);
  const name = nameOfTank(setup, player);
  // The panel shortens these itself.
  const isDefaultName = name === playerName(player) || name === computerName(player);
  return (
    <PlayerPanel
      name={isDefaultName ? name : <BotName name={name} />}
      figure={arenaText.place({ place })}
    >
      <span class="gauges">
        {(["health", "armed", "stamina"] as const).map((gauge) => (
          <Gauge key={gauge} {...{ setup, hud, player, gauge }} />
        ))}
      </span>
      <Tally label={arenaText.kills} hud={hud} read={(now) => standingIn(now)?.kills ?? 0}>
        <Icon name="fire" />
      </Tally>
    </PlayerPanel>
  );
}

type GaugeProps = HudProps<ArenaSetup, ArenaHud> & { player: number; gauge: keyof Gauges };

function Gauge({ setup, hud, player, gauge }: GaugeProps) {
  const value = useDerived(hud, ({ gauges }) => gauges[player]?.[gauge] ?? 0);
  const most = gauge === "health" ? setup.tuning.health : setup.tuning[gauge].most;
  return (
    <span
      class={gauge}
      title={arenaText.gauges[gauge]}
      style={{ "--filled": `${(100 * value) / most}%` }}
    />
  );
}

export function Captions(props: CaptionsProps<ArenaSetup, ArenaHud>) {
  const { setup, isOpening, runner } = props;
  const { frameSource } = runner;
  const goal = lessonText.lessons[setup.map.lesson]?.goal;
  const { isLoading, out, isIdle } = useDerived(props.hud, ({ standings }) => ({
    isLoading: frameSource instanceof BotFrameSource && frameSource.latest === 0,
    out: standings.filter(({ isDisqualified }) => isDisqualified).map(({ tank }) => tank),
    isIdle: goal !== undefined && isStandingIdle(turnsOf(frameSource)),
  }));
  if (isLoading) return <LoadingBots />;
  if (out.length > 0) {
    const failures = botFailuresOf(setup, turnsOf(frameSource));
    return (
      <div key={out.length} class="field-hint refused disqualifications" role="status">
        {out.map((tank) => {
          const error = failures.find((failure) => failure.tank === tank)?.error;
          return (
            <p key={tank}>
              {arenaText.isOut({ name: isolated(nameOfTank(setup, tank)) })}
              {error && <small>{describeBotError(error)}</small>}
            </p>
          );
        })}
      </div>
    );
  }
  if (isIdle) {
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
