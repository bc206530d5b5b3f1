import "./replays.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { receiveFile, receiveLink } from "../../../main/round/receive-replay.ts";
import { cancelReruns } from "../../../main/simulation/client.ts";
import { library } from "../../../main/storage/library.ts";
import type { Listing } from "../../../main/storage/listing.ts";
import { bestRounds } from "../../../main/storage/records.ts";
import { deleteRounds } from "../../../main/storage/rounds.ts";
import type { SavedRound } from "../../../shared/formats/saved-round.ts";
import { menuText, sharingText } from "../../../shared/text/catalogue.ts";
import type { GameScope } from "../../game-kit.ts";
import { useAttempt } from "../../hooks/use-attempt.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { Button } from "../../parts/button.tsx";
import { Confirm } from "../../parts/confirm.tsx";
import { Warning } from "../../parts/failure.tsx";
import { FileButton } from "../../parts/fields.tsx";
import { LongList } from "../../parts/long-list.tsx";
import { Page, Section } from "../../parts/page.tsx";
import { PasteLinkButton } from "../../parts/paste-link.tsx";
import { roundAddress } from "../../routing/addresses.ts";
import { go } from "../../routing/router.ts";
import { ReplayRow } from "./replay-row.tsx";

function watch({ replay, id }: SavedRound): void {
  go(roundAddress(replay.game, "watch", id));
}

export function Replays({ game, kit }: GameScope) {
  const words = menuText.replays;
  useLayoutEffect(() => cancelReruns, []);
  const { rounds } = useObservable(library);
  const { attempt, cause } = useAttempt();
  const all = rounds.filter((round) => round.game === game);
  const played = all.filter(({ shelf }) => shelf === "played");
  const best = bestRounds(played).sort((a, b) => a.setup.level - b.setup.level);
  const shelves = [
    { title: words.pinned, rounds: all.filter((one) => one.isPinned && one.shelf !== "suspended") },
    { title: words.played, rounds: played },
    { title: words.best, rounds: best },
    { title: words.received, rounds: all.filter(({ shelf }) => shelf === "received") },
  ].filter((shelf) => shelf.rounds.length > 0);
  const kept = new Set(best);
  const spare = played.filter((round) => round.result && !round.isPinned && !kept.has(round));

  return (
    <Page title={words.title}>
      <div class="row replay-sources">
        <FileButton icon="file" onFile={(file) => attempt(() => receiveFile(file).then(watch))}>
          {sharingText.openFile}
        </FileButton>
        <PasteLinkButton onLink={(link) => receiveLink(link).then(watch)} />
      </div>
      <Warning cause={cause} />
      {shelves.length === 0 && (
        <p class="empty">
          <img src={kit.pictures.won} alt="" />
          {words.none}
        </p>
      )}
      <div class="columns">
        {shelves.map((shelf) => (
          <Section key={shelf.title} title={shelf.title}>
            <LongList items={shelf.rounds}>
              {(round) => <ReplayRow key={round.id} round={round} />}
            </LongList>
          </Section>
        ))}
      </div>
      {spare.length > 1 && <ClearButton rounds={spare} />}
    </Page>
  );
}

function ClearButton({ rounds }: { rounds: readonly Listing[] }) {
  const words = menuText.replays;
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button icon="trash" onPress={() => setAsking(true)}>
        {words.clear}
      </Button>
      {isAsking && (
        <Confirm
          title={words.clearTitle({ count: rounds.length })}
          note={words.clearNote}
          action={words.removeConfirm}
          onCancel={() => setAsking(false)}
          onConfirm={() => deleteRounds(rounds)}
        />
      )}
    </>
  );
}
