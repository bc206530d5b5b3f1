import { changeLibrary, library } from "../../main/storage/library.ts";
import { onShelf, retired, withRound } from "../../main/storage/shelves.ts";
import type { SavedRound } from "../../shared/formats/saved-round.ts";
import type { GameId } from "../../shared/games/registry.ts";
import { appText } from "../../shared/text/catalogue.ts";
import { useObservable } from "../hooks/use-observable.ts";
import { roundAddress } from "../routing/addresses.ts";
import { go } from "../routing/router.ts";
import { Button } from "./button.tsx";
import { summaryOf, titleOf } from "./round-summary.ts";

function putAway(round: SavedRound): void {
  void changeLibrary(round.id, (holdings) => withRound(holdings, retired(round)));
}

/** A game's suspended rounds, the latest first. */
export function ContinueList({ game, most }: { game: GameId; most?: number }) {
  const rounds = onShelf(useObservable(library).rounds, game, "suspended").slice(0, most);
  return (
    <>
      {rounds.map((round) => (
        <div class="row" key={round.id}>
          <Button
            look="entry resume"
            icon="play"
            onPress={() => go(roundAddress(game, "continue", round.id))}
          >
            <span>
              {appText.continue} · {titleOf(round.replay)}
              <small>{summaryOf(round.replay)}</small>
            </span>
          </Button>
          <Button icon="close" label={appText.putAway} onPress={() => putAway(round)} />
        </div>
      ))}
    </>
  );
}
