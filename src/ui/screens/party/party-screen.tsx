/** Who is playing, the evening's tally, and what to play next. */

import "./party-screen.css";
import "../../parts/page-foot.css";
import {
  difficultiesOf,
  hasLevels,
  isForPeople,
  modeOf,
  modesForPeople,
} from "../../../games/modes.ts";
import type { GameId } from "../../../games/registry.ts";
import { usesTouch } from "../../../main/input/device.ts";
import { claims } from "../../../main/input/join.ts";
import { eveningRounds, tallyOf } from "../../../main/storage/evening.ts";
import { library } from "../../../main/storage/library.ts";
import type { Listing } from "../../../main/storage/listing.ts";
import { findRound } from "../../../main/storage/rounds.ts";
import { settings, updateSettings } from "../../../main/storage/settings.ts";
import { seatsOf } from "../../../shared/seating.ts";
import { entrantsOf, type Tally, withSeating } from "../../../shared/tally.ts";
import { appText, menuText, partyText, roundText } from "../../../shared/text/catalogue.ts";
import { formatList } from "../../../shared/text/formats.ts";
import type { GameScope } from "../../game-kit.ts";
import { labelsOf } from "../../game-labels.ts";
import { useKeyLabels } from "../../hooks/use-key-labels.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { Button } from "../../parts/button.tsx";
import { GameCovers } from "../../parts/game-covers.tsx";
import { undoable } from "../../parts/notices.tsx";
import { Page, Section } from "../../parts/page.tsx";
import { titleOf } from "../../parts/round-summary.ts";
import { TallyTable } from "../../parts/tally-table.tsx";
import { gameAddress, pageAddress, playAddress } from "../../routing/addresses.ts";
import { go } from "../../routing/router.ts";
import { isModeLocked, nextLevelToPlay } from "../menu/level-access.ts";
import { DifficultyChoice, ModeChoice, startLevel } from "../menu/round-choices.tsx";
import { editParty, joinByPress } from "./edit-party.ts";
import { withOtherSides } from "./line-up.ts";
import { PartySeats } from "./party-seats.tsx";
import { TouchRoom } from "./touch-room.tsx";
import { useGameChange } from "./use-game-change.ts";
import { fireKeysOf, isFree, KEY_SETS, useJoinPresses } from "./use-join-presses.ts";

export function PartyScreen({ game, kit }: GameScope) {
  const { progress, rounds } = useObservable(library);
  const chosen = useObservable(settings);
  useJoinPresses(joinByPress);
  const changeGame = useGameChange();
  // Where the usual mode is for bots, people's rounds are set up on the page named after their mode.
  const ownPage = isForPeople(game) ? undefined : modesForPeople(game)[0];
  const level = nextLevelToPlay(game, chosen, { progress, rounds });
  const next = { ...level, mode: ownPage ?? level.mode };
  const mode = modeOf(game, next.mode);
  const difficulties = difficultiesOf(game, { mode: next.mode, players: chosen.party.length });
  const evening = eveningRounds(rounds, chosen.tallyFrom, Date.now());
  const tally = withSeating(tallyOf(evening), entrantsOf(seatsOf(chosen.party, chosen.players)));
  const last = evening.at(-1);
  const isLocked = isModeLocked(game, chosen, progress);
  const play = () => (ownPage ? go(pageAddress(game, ownPage)) : startLevel({ game, kit }, next));
  return (
    <Page title={partyText.title}>
      <div class="party">
        <div class="party-line-up">
          <PartySeats mode={mode} tally={tally} />
          <HowToJoin />
          {mode.contest === "teams" && chosen.party.length > 2 && (
            <Button icon="retry" onPress={() => editParty(withOtherSides)}>
              {partyText.changeSides}
            </Button>
          )}
          <TouchRoom game={game} play={{ ...next, party: chosen.party }} tally={tally} />
        </div>
        <div class="party-game">
          <GameCovers label={partyText.game} value={game} onChange={changeGame} />
          {!ownPage && <ModeChoice game={game} />}
          <div class="row">
            {difficulties.length > 1 && <DifficultyChoice game={game} mode={next.mode} />}
            {hasLevels(game, next.mode) && (
              <Button
                icon="levels"
                label={menuText.levels}
                onPress={() => go(gameAddress(game, "levels"))}
              />
            )}
          </div>
        </div>
        {tally.rounds > 0 && <EveningTally tally={tally} seats={chosen.party.length} />}
      </div>
      <div class="page-foot party-foot">
        {last && (
          <Button look="large" icon="retry" control="rematch" onPress={() => rematch(last)}>
            <RoundName action={roundText.rematch} round={last} />
          </Button>
        )}
        <Button look="primary large" icon="play" disabled={isLocked} onPress={play}>
          <RoundName
            action={(isLocked && kit.lockedNote) || appText.play}
            round={{ game, setup: next }}
          />
        </Button>
      </div>
    </Page>
  );
}

/** The same level from its start, on the same map or with the same bots, for the party as it is now. */
async function rematch({ id, game, setup }: Listing): Promise<void> {
  const extra = (await findRound(id))?.parameters;
  go(playAddress(game as GameId, { ...setup, party: settings.value.party, extra }));
}

function RoundName({ action, round }: { action: string; round: Parameters<typeof titleOf>[0] }) {
  return (
    <span>
      {action}
      <small>
        {labelsOf(round.game).title} · {titleOf(round)}
      </small>
    </span>
  );
}

function HowToJoin() {
  const labelOf = useKeyLabels();
  useObservable(claims);
  const free = KEY_SETS.filter((set) => isFree({ kind: "keys", set }));
  const keys = free.map((set) => labelOf(fireKeysOf(set)[0] ?? ""));
  return (
    <small>
      {useObservable(usesTouch)
        ? partyText.howToJoinByTouch
        : keys.length > 0
          ? partyText.howToJoin({ keys: formatList(keys, { type: "disjunction" }) })
          : partyText.howToJoinByPad}
    </small>
  );
}

function EveningTally({ tally, seats }: { tally: Tally; seats: number }) {
  const words = partyText.tally;
  function reset(): void {
    const { tallyFrom } = settings.value;
    updateSettings({ tallyFrom: Date.now() });
    undoable.set({ message: words.wasReset, undo: async () => updateSettings({ tallyFrom }) });
  }
  return (
    <Section title={words.title}>
      <TallyTable tally={tally} seats={seats} />
      <Button onPress={reset}>{words.reset}</Button>
    </Section>
  );
}
