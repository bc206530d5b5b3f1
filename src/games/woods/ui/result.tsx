import type { ComponentChildren } from "preact";
import moves from "../../../../generated/icons/moves.json";
import { appText } from "../../../shared/text/catalogue.ts";
import { formatExactDuration, formatNumber } from "../../../shared/text/formats.ts";
import type { ResultProps } from "../../../ui/game-kit.ts";
import { Figure } from "../../../ui/parts/figure.tsx";
import { Icon } from "../../../ui/parts/icon.tsx";
import { PlayerFigures, PlayersTable } from "../../../ui/parts/players-table.tsx";
import type { Finds, WoodsDetails } from "../model/snapshot.ts";
import { woodsText } from "../text/index.ts";
import { Sprite } from "./sprite.ts";

const PICTURES: Record<keyof Finds, ComponentChildren> = {
  stars: <Sprite name="star" />,
  fireflies: (
    <span class="woods-picture">
      <Sprite name="firefly" frame={2} />
    </span>
  ),
  knockOuts: <Icon name={moves.throw} />,
  hits: <Icon name="fire" />,
};

const fraction = ([count, total]: readonly [number, number]) => appText.outOf({ count, total });

export function Result(props: ResultProps<WoodsDetails>) {
  const { loss, seconds, deaths, players } = props.details;
  const best = loss ? undefined : props.record?.lowest?.seconds;
  const row = (picture: ComponentChildren, name: string, figure: string) => (
    <Figure picture={picture} name={name} value={figure} />
  );
  const count = (kind: "stars" | "fireflies" | "hits") => {
    const figures = players.length === 1 && props.details[kind];
    return figures && row(PICTURES[kind], woodsText[kind], fraction(figures));
  };
  return (
    <>
      <table class="figures">
        {loss && <caption>{woodsText.losses[loss]}</caption>}
        <tbody>
          {row(<Icon name="skull" />, woodsText.deaths, formatNumber(deaths))}
          {count("stars")}
          {count("fireflies")}
          {count("hits")}
          {row(<Icon name="clock" />, woodsText.time, formatExactDuration(seconds))}
          {best !== undefined &&
            row(<Icon name="trophy" />, woodsText.bestTime, formatExactDuration(best))}
        </tbody>
      </table>
      {players.length > 1 && <Shares {...props} />}
    </>
  );
}

function Shares({ details, seats, standings }: ResultProps<WoodsDetails>) {
  const row = (kind: keyof Finds) => {
    const values = details.players.map((finds) => finds[kind]);
    const outOf = kind === "knockOuts" ? null : details[kind];
    if (!outOf && !values.some(Boolean)) return null;
    const name = outOf ? `${woodsText[kind]} ${fraction(outOf)}` : woodsText[kind];
    return <PlayerFigures key={kind} picture={PICTURES[kind]} name={name} values={values} />;
  };
  return (
    <PlayersTable seats={seats}>
      <tbody>{(Object.keys(PICTURES) as (keyof Finds)[]).map(row)}</tbody>
      <tfoot>
        <PlayerFigures name={woodsText.points} values={standings.map(({ score }) => score)} />
      </tfoot>
    </PlayersTable>
  );
}
