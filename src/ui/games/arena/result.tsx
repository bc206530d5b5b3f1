import type { ArenaSetup } from "../../../shared/games/arena/setup.ts";
import type { ArenaDetails } from "../../../shared/games/arena/snapshot.ts";
import { appText, arenaText, lessonText } from "../../../shared/text/catalogue.ts";
import { Figure } from "../../parts/figure.tsx";
import { Icon } from "../../parts/icon.tsx";
import type { ResultProps } from "../game-kit.ts";
import { nameOfTank } from "./entrant.tsx";
import { targetOf } from "./hud.tsx";
import { Standings } from "./standings.tsx";

type Props = ResultProps<ArenaDetails, ArenaSetup>;

/** A match is named for its winner. A lesson is passed or not. */
export function headlineOf({ setup, details: { standings } }: Props): string | undefined {
  if (setup.map.lesson > 0) return undefined;
  const [winner, equal] = standings.filter(({ place }) => place === 1);
  return winner && !equal ? arenaText.winner(nameOfTank(setup, winner.tank)) : arenaText.draw;
}

export function Result({ setup, details }: Props) {
  const { goal, lesson, par } = setup.map;
  const target = targetOf(goal);
  const caption = lesson > 0 && <caption>{lessonText.lessons[lesson - 1]?.goal}</caption>;
  if (target) {
    const progress = appText.outOf(details.progress, target);
    return (
      <table class="figures">
        {caption}
        <tbody>
          <Figure
            picture={<Icon name="flag" />}
            name={arenaText.progress[goal.kind]}
            value={progress}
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
  return (
    <Standings setup={setup} standings={details.standings}>
      {caption}
    </Standings>
  );
}
