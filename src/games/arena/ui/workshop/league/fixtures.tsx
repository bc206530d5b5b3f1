/** One entrant's matches. The same bots and seed give the same match, so watching plays it again. */

import { isolated } from "../../../../../shared/text/formats.ts";
import { Button } from "../../../../../ui/parts/button.tsx";
import { Dialog } from "../../../../../ui/parts/dialog.tsx";
import { go } from "../../../../../ui/routing/router.ts";
import type { PlayedFixture } from "../../../host/league.ts";
import type { LeagueRecord } from "../../../host/league-record.ts";
import { workshopText } from "../../../text/index.ts";
import { matchAddress } from "../addresses.ts";
import { Portrait } from "../portrait.tsx";

interface FixturesProps {
  record: LeagueRecord;
  entrant: number;
  isUnchanged(entrant: number): boolean;
  onClose(): void;
}

function resultFor(entrant: number, { sides, standings }: PlayedFixture) {
  const own = standings.find(({ tank }) => sides[tank] === entrant);
  const other = standings.find((standing) => standing !== own);
  const outcome = own?.place === other?.place ? "drawn" : own?.place === 1 ? "won" : "lost";
  return {
    outcome,
    score: workshopText.league.score({ kills: own?.kills ?? 0, against: other?.kills ?? 0 }),
  } as const;
}

export function Fixtures({ record, entrant, isUnchanged, onClose }: FixturesProps) {
  const words = workshopText.league;
  const { entrants, played } = record;
  const own = played.filter(({ sides }) => sides.includes(entrant));
  const idsOf = (sides: readonly number[]) => sides.flatMap((side) => entrants[side]?.id ?? []);
  const watch = ({ sides, seed }: PlayedFixture) => go(matchAddress(idsOf(sides), seed));
  return (
    <Dialog title={entrants[entrant]?.name ?? ""} look="fixtures" hasCloseButton onClose={onClose}>
      <small>
        {entrants.every((_, side) => isUnchanged(side)) ? words.watch : words.unwatchable}
      </small>
      {entrants.map(
        ({ id, name }, rival) =>
          rival !== entrant && (
            <fieldset key={id}>
              <legend>
                <Portrait bot={id} />
                {words.versus({ name: isolated(name) })}
              </legend>
              <div class="row">
                {own
                  .filter(({ sides }) => sides.includes(rival))
                  .map((fixture) => {
                    const { outcome, score } = resultFor(entrant, fixture);
                    return (
                      <Button
                        key={fixture.seed}
                        look={`tile ${outcome}`}
                        disabled={!fixture.sides.every(isUnchanged)}
                        onPress={() => watch(fixture)}
                      >
                        <small>{words.outcomes[outcome]}</small>
                        {score}
                      </Button>
                    );
                  })}
              </div>
            </fieldset>
          ),
      )}
    </Dialog>
  );
}
