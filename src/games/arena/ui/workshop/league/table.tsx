import { useMemo, useState } from "preact/hooks";
import { formatDate } from "../../../../../shared/text/formats.ts";
import { Button } from "../../../../../ui/parts/button.tsx";
import { Section } from "../../../../../ui/parts/page.tsx";
import { changeOf, type LeagueRecord } from "../../../host/league-record.ts";
import { leagueTable } from "../../../model/league.ts";
import { workshopText } from "../../../text/index.ts";
import { rivalName } from "../../../text/tank-names.ts";
import { BotName } from "../../bot-name.tsx";
import { EMPTY_STEPS, Podium } from "../../podium.tsx";
import { portraitOfBot } from "../../portraits.ts";
import { Portrait } from "../portrait.tsx";
import { type Bot, isOwn, opponentOf } from "../roster.ts";
import { Fixtures } from "./fixtures.tsx";

interface TableProps {
  record: LeagueRecord;
  /** As they are now. */
  bots: readonly Bot[];
  isRunning: boolean;
}

export function Table({ record, bots, isRunning }: TableProps) {
  const words = workshopText.league;
  const { played } = record;
  // The record may have been made in another language.
  const entrants = record.entrants.map((entrant) => {
    const opponent = opponentOf(entrant.id);
    return opponent ? { ...entrant, name: rivalName(opponent) } : entrant;
  });
  const [opened, open] = useState<number>();
  const rows = useMemo(() => leagueTable(entrants.length, played), [record]);
  const changes = entrants.map((entrant) => changeOf(entrant, bots));
  const placings = rows.map(({ entrant, place }) => ({
    place,
    picture: portraitOfBot(entrants[entrant]?.id),
  }));
  return (
    <Section title={words.table}>
      <Podium placings={played.length > 0 ? placings : EMPTY_STEPS} />
      {!isRunning && <small>{`${formatDate(record.playedAt)} · ${words.fixturesNote}`}</small>}
      <ol class="league-table" inert={isRunning}>
        {rows.map(({ entrant, place, rating, won, drawn, lost, disqualified }) => {
          const { id = "", name = "" } = entrants[entrant] ?? {};
          const change = changes[entrant];
          return (
            <li key={entrant} class={isOwn(id) ? "own" : ""}>
              <Button look="entry" onPress={() => open(entrant)}>
                <span class={`rank rank-${place}`}>{place}</span>
                <Portrait bot={id} />
                <span class="who">
                  <BotName name={name} />
                  <small>{words.record({ won, drawn, lost })}</small>
                  {disqualified > 0 && (
                    <small class="flag">{words.disqualified({ count: disqualified })}</small>
                  )}
                  {change && <small class="flag">{words.changes[change]}</small>}
                </span>
                <span class="rating">
                  <span class="visually-hidden">{words.rating}</span>
                  {rating}
                </span>
              </Button>
            </li>
          );
        })}
      </ol>
      {opened !== undefined && (
        <Fixtures
          record={{ ...record, entrants }}
          entrant={opened}
          isUnchanged={(side) => !changes[side]}
          onClose={() => open(undefined)}
        />
      )}
    </Section>
  );
}
