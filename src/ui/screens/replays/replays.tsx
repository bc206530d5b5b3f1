import "./replays.css";
import { useState } from "preact/hooks";
import { receiveFile, receiveLink } from "../../../main/round/receive-replay.ts";
import { changeLibrary, library } from "../../../main/storage/library.ts";
import { bestRounds, onShelf, withoutRound } from "../../../main/storage/shelves.ts";
import type { SavedRound } from "../../../shared/formats/saved-round.ts";
import { isExhibition } from "../../../shared/round.ts";
import { appText, menuText, sharingText } from "../../../shared/text/catalogue.ts";
import type { GameScope } from "../../games/game-kit.ts";
import { useAttempt } from "../../hooks/use-attempt.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { Button } from "../../parts/button.tsx";
import { Confirm } from "../../parts/confirm.tsx";
import { FileButton } from "../../parts/fields.tsx";
import { Page, Section } from "../../parts/page.tsx";
import { PasteLinkButton } from "../../parts/paste-link.tsx";
import { summaryOf, titleOf } from "../../parts/round-summary.ts";
import { Warning } from "../../parts/trouble.tsx";
import { roundAddress } from "../../routing/addresses.ts";
import { go } from "../../routing/router.ts";

const words = menuText.replays;

function watch({ replay, id }: SavedRound): void {
  go(roundAddress(replay.game, "watch", id));
}

export function Replays({ game, kit }: GameScope) {
  const { rounds } = useObservable(library);
  const { attempt, cause } = useAttempt();
  const played = onShelf(rounds, game, "played");
  const shelves = [
    { title: words.played, rounds: played },
    {
      title: words.best,
      rounds: bestRounds(played).sort((a, b) => a.replay.setup.level - b.replay.setup.level),
    },
    { title: words.received, rounds: onShelf(rounds, game, "received") },
  ].filter((shelf) => shelf.rounds.length > 0);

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
            {shelf.rounds.map((round) => (
              <ReplayEntry key={round.id} round={round} />
            ))}
          </Section>
        ))}
      </div>
    </Page>
  );
}

function ReplayEntry({ round }: { round: SavedRound }) {
  const [isDeleting, setDeleting] = useState(false);
  const { setup, practice } = round.replay;
  const result = isExhibition(setup) ? null : round.replay.result;
  const facts = [
    titleOf(round.replay),
    round.replay.result ? result && words.outcomes[result.outcome] : words.unfinished,
    !practice && result && appText.number(result.score),
  ];
  return (
    <div class="row">
      <Button
        look={`entry ${result?.outcome ?? ""}`}
        icon={result?.outcome === "won" ? "trophy" : "replay"}
        onPress={() => watch(round)}
      >
        <span>
          {facts.filter(Boolean).join(" · ")}
          <small>{summaryOf(round.replay)}</small>
          <small>{appText.date(round.savedAt)}</small>
        </span>
      </Button>
      <Button icon="trash" label={words.remove} onPress={() => setDeleting(true)} />
      {isDeleting && (
        <Confirm
          title={words.removeTitle}
          action={words.removeConfirm}
          onCancel={() => setDeleting(false)}
          onConfirm={() => changeLibrary(round.id, (holdings) => withoutRound(holdings, round.id))}
        />
      )}
    </div>
  );
}
