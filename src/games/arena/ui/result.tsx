import "./result.css";
import { appText } from "../../../shared/text/catalogue.ts";
import { isolated } from "../../../shared/text/formats.ts";
import type { ResultProps } from "../../../ui/game-kit.ts";
import { Figure } from "../../../ui/parts/figure.tsx";
import { Icon } from "../../../ui/parts/icon.tsx";
import { turnsOf } from "../host/bot-frame-source.ts";
import type { ArenaSetup } from "../model/setup.ts";
import type { ArenaDetails } from "../model/snapshot.ts";
import { describeBotError } from "../text/bot-errors.ts";
import { arenaText, lessonText } from "../text/index.ts";
import { nameOfTank } from "../text/tank-names.ts";
import { portraitOf } from "./entrant.tsx";
import { botFailuresOf, lossReasonOf } from "./failures.ts";
import { targetOf } from "./hud.tsx";
import { Podium, winnerOf } from "./podium.tsx";
import { Standings } from "./standings.tsx";

type Props = ResultProps<ArenaDetails, ArenaSetup>;

/** A match's headline names its winner or, if a bot beat several drivers, the best of those. */
export function headlineOf({ setup, details, standings }: Props): string | undefined {
  if (setup.map.lesson > 0) return undefined;
  const winner = winnerOf(details.standings);
  const best = setup.players > 1 ? winnerOf(standings) : undefined;
  const seat = best ? standings.indexOf(best) : -1;
  if (best && seat !== winner?.tank)
    return arenaText.bestDriver({ name: isolated(nameOfTank(setup, seat)) });
  return winner
    ? arenaText.winner({ name: isolated(nameOfTank(setup, winner.tank)) })
    : arenaText.draw;
}

/** A match shows a podium of all tanks. A lesson, and a contest between drivers, have the default. */
export function bannerOf({ setup, details }: Props) {
  if (setup.map.lesson > 0 || setup.players > 1) return undefined;
  const placings = details.standings
    .filter(({ isDisqualified }) => !isDisqualified)
    .map(({ tank, place }) => ({ place, picture: portraitOf(setup, tank) }));
  return <Podium placings={placings} />;
}

export function Result(props: Props) {
  return (
    <>
      <Explanations {...props} />
      <Figures {...props} />
    </>
  );
}

function Explanations({ setup, details, runner }: Props) {
  const isLesson = setup.map.lesson > 0;
  if (isLesson && runner.frame.value.result?.outcome === "won") return null;
  const turns = turnsOf(runner.frameSource);
  const lossReason = isLesson && lossReasonOf(setup, details, turns);
  return (
    <>
      {lossReason && <p class="explanation">{arenaText.lossReasons[lossReason]}</p>}
      {botFailuresOf(setup, turns.slice(0, details.tick)).map(({ tank, error }) => (
        <p key={tank} class="explanation">
          <span>
            <b>{errorHeading(nameOfTank(setup, tank), error.line)}</b> {describeBotError(error)}
          </span>
        </p>
      ))}
    </>
  );
}

function Figures({ setup, details }: Props) {
  const { goal, lesson, par } = setup.map;
  const target = targetOf(goal);
  const aim = lessonText.lessons[lesson]?.goal;
  if (!target) {
    return (
      <Standings setup={setup} standings={details.standings}>
        {aim && (
          <caption>
            {aim} {arenaText.parInKills({ kills: par })}
          </caption>
        )}
      </Standings>
    );
  }
  return (
    <table class="figures">
      <caption>{aim}</caption>
      <tbody>
        <Figure
          picture={<Icon name={goal.kind === "course" ? "flag" : "fire"} />}
          name={arenaText.progress[goal.kind]}
          value={appText.outOf({ count: details.progress, total: target })}
        />
        <Figure
          picture={<Icon name="clock" />}
          name={arenaText.ticksTaken}
          value={String(details.tick)}
        />
        <Figure picture={<Icon name="fast" />} name={arenaText.par} value={String(par)} />
      </tbody>
    </table>
  );
}

function errorHeading(bot: string, line?: number): string {
  const name = isolated(bot);
  return line ? arenaText.errorIn.line({ name, line }) : arenaText.errorIn.bot({ name });
}
