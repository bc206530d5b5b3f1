import type { ComponentChildren } from "preact";
import { appText } from "../../../shared/text/catalogue.ts";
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
  knockOuts: <Icon name="throw" />,
  hits: <Icon name="fire" />,
};

export function Result(props: ResultProps<WoodsDetails>) {
  const { loss, seconds, deaths, players } = props.details;
  const best = loss ? undefined : props.record?.lowest?.seconds;
  const row = (picture: ComponentChildren, name: string, figure: string) => (
    <Figure picture={picture} name={name} value={figure} />
  );
  const count = (kind: "stars" | "fireflies" | "hits") => {
    const figures = players.length === 1 && props.details[kind];
    return figures && row(PICTURES[kind], woodsText[kind], appText.outOf(...figures));
  };
  return (
    <>
      <table class="figures">
        {loss && <caption>{woodsText.losses[loss]}</caption>}
        <tbody>
          {row(<Icon name="skull" />, woodsText.deaths, appText.number(deaths))}
          {count("stars")}
          {count("fireflies")}
          {count("hits")}
          {row(<Icon name="clock" />, woodsText.time, appText.exactDuration(seconds))}
          {best !== undefined &&
            row(<Icon name="trophy" />, woodsText.bestTime, appText.exactDuration(best))}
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
    const name = outOf ? `${woodsText[kind]} ${appText.outOf(...outOf)}` : woodsText[kind];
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
