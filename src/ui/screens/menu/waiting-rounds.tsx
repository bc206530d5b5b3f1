/** A game's rounds to continue: the first few in its menu, and all of them on a page. */

import type { GameId } from "../../../games/registry.ts";
import { rememberedRoom } from "../../../main/online/remembered-room.ts";
import { library } from "../../../main/storage/library.ts";
import { waitingRounds } from "../../../main/storage/listing.ts";
import { menuText } from "../../../shared/text/catalogue.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { Button } from "../../parts/button.tsx";
import { ContinueRow } from "../../parts/continue-row.tsx";
import { LongList } from "../../parts/long-list.tsx";
import { Page } from "../../parts/page.tsx";
import { gameAddress } from "../../routing/addresses.ts";
import { go } from "../../routing/router.ts";

/** What fits in the menu on the smallest phone. */
const MENU_ROWS = 3;

/** A round that was left in a room goes on there, and not with the computer. */
function roomNote(id: string): string | undefined {
  const room = rememberedRoom();
  return room?.roundId === id ? menuText.unfinished.inRoom({ code: room.code }) : undefined;
}

export function WaitingRounds({ game }: { game: GameId }) {
  const rounds = waitingRounds(useObservable(library).rounds, game);
  const overflows = rounds.length > MENU_ROWS;
  return (
    <div class="waiting">
      {rounds.slice(0, overflows ? MENU_ROWS - 1 : MENU_ROWS).map((round) => (
        <ContinueRow key={round.id} round={round} note={roomNote(round.id)} />
      ))}
      {overflows && (
        <Button look="resume" icon="levels" onPress={() => go(gameAddress(game, "unfinished"))}>
          {menuText.unfinished.all({ count: rounds.length })}
        </Button>
      )}
    </div>
  );
}

export function UnfinishedPage({ game }: { game: GameId }) {
  const words = menuText.unfinished;
  const rounds = waitingRounds(useObservable(library).rounds, game);
  return (
    <Page title={words.title}>
      {rounds.length === 0 && <p class="empty">{words.none}</p>}
      <div class="section">
        <LongList items={rounds}>
          {(round) => (
            <ContinueRow key={round.id} round={round} note={roomNote(round.id)} showsDate />
          )}
        </LongList>
      </div>
    </Page>
  );
}
