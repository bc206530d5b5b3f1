import { isRun, lastLevel, levelAfter } from "../../../games/levels.ts";
import { hasLevels, isCampaign, isContest } from "../../../games/modes.ts";
import { GAMES } from "../../../games/registry.ts";
import { countsForTally, eveningRounds, tallyOf } from "../../../main/storage/evening.ts";
import { library } from "../../../main/storage/library.ts";
import { hasNextLevel } from "../../../main/storage/records.ts";
import { settings } from "../../../main/storage/settings.ts";
import { partyOf } from "../../../shared/seating.ts";
import { roundText } from "../../../shared/text/catalogue.ts";
import { levelPageOf, sceneBefore } from "../../game-kit.ts";
import { labelsOf } from "../../game-labels.ts";
import { Button } from "../../parts/button.tsx";
import { gameAddress, playAddress, roundAddress } from "../../routing/addresses.ts";
import { go, goUp, replace } from "../../routing/router.ts";
import {
  backButtonOf,
  leaveForLevelPage,
  leaveForParty,
  leaveRound,
  partyBeneath,
} from "./leave-round.ts";
import type { Restart } from "./restart-round.ts";
import { ResultCard, type RoundEnd } from "./result-card.tsx";

interface ResultDialogProps extends RoundEnd {
  onRetry(from: Restart): void;
  /** Replaces Watch for a round that can be rewound in place. */
  onLookBack?(): void;
}

export function ResultDialog(props: ResultDialogProps) {
  const { game, kit, ending, runner, onRetry, onLookBack } = props;
  const { outcome, carry, retry } = ending.result;
  const { replay, next } = ending.saved;
  const { setup, seats, practice } = replay;
  const isWon = outcome === "won";
  const hasRivals = isContest(game, setup);
  const isLast = setup.level >= lastLevel(game, setup.mode);
  const scene = isRun(game, setup.mode) ? sceneBefore(kit, setup.level + 1) : undefined;
  const hasNext =
    isWon && (scene !== undefined || hasNextLevel(game, library.value.progress, setup));
  const isFinished = isWon && isCampaign(game, setup.mode) && !hasNext;
  const isRetryPrimary = !hasNext && !isFinished;
  const { modes, levels, checkpoint } = labelsOf(game);

  const waiting = retry?.isPartWay ? next : undefined;
  const hasTwoRetries = retry?.isPartWay && GAMES[game].unrankedCheckpoints;
  const retryAsOffered = () => onRetry({ ...retry, waiting });
  const retryFromStart = async () =>
    onRetry({ changes: (await runner.restartPoints()).start, waiting });
  const retryLevel = hasTwoRetries ? retryFromStart : retryAsOffered;

  // The round is determined by its preparation page, so Retry returns to that page.
  const page = isCampaign(game, setup.mode) && levelPageOf(kit);
  const again = page ? () => leaveForLevelPage(game, page, setup.level) : retryLevel;
  const toMenu = () => (page ? goUp(gameAddress(game)) : leaveRound(game));
  const exit = (!page && backButtonOf(kit)) || { name: roundText.menu, icon: "home" as const };
  const toNext = () => {
    if (page) return leaveForLevelPage(game, page, setup.level + 1);
    const play = { ...setup, level: setup.level + 1, party: partyOf(seats) };
    const isWaiting = library.value.rounds.some(({ id, result }) => id === next && !result);
    const state = { carry, practice, round: isWaiting ? next : undefined };
    replace(playAddress(game, play, scene ? "story" : "play"), state);
  };

  const toNextArena = () => {
    const level = levelAfter(game, setup);
    replace(playAddress(game, { ...setup, level, party: partyOf(seats) }));
  };
  const evening = eveningRounds(library.value.rounds, settings.value.tallyFrom, Date.now());
  const isTallied = evening.at(-1)?.id === ending.saved.id && countsForTally(replay, outcome);
  // Two who only play a campaign together have not asked to be compared.
  const isParty = hasRivals || seats.length > 2 || partyBeneath() !== undefined;
  const tally = isTallied && isParty ? tallyOf(evening) : undefined;
  const restart = hasRivals ? roundText.rematch : modes[setup.mode ?? "usual"]?.restart;

  return (
    <ResultCard
      {...{ game, kit, ending, runner, tally }}
      onTally={() => leaveForParty(game)}
      onClose={() => leaveRound(game)}
    >
      <Button
        first={isFinished}
        look={isFinished ? "primary" : "tile"}
        icon={exit.icon}
        onPress={toMenu}
      >
        {exit.name}
      </Button>
      <Button
        look="tile"
        icon="replay"
        onPress={onLookBack ?? (() => go(roundAddress(game, "watch", ending.saved.id)))}
      >
        {onLookBack ? roundText.lookBack : roundText.watch}
      </Button>
      {hasTwoRetries && (
        <Button look="tile" icon="flag" onPress={retryAsOffered}>
          {checkpoint?.restart}
          <small>{roundText.noMedal}</small>
        </Button>
      )}
      <Button
        first={isRetryPrimary}
        look={isRetryPrimary ? "primary" : "tile"}
        icon={page ? "pencil" : "retry"}
        control={hasRivals ? "rematch" : undefined}
        onPress={again}
      >
        {page ? roundText.edit : (restart ?? roundText.retry)}
      </Button>
      {hasNext && (
        <Button first look="primary tile" icon="next" onPress={toNext}>
          {isLast ? roundText.ending : (levels?.next ?? roundText.next)}
        </Button>
      )}
      {hasRivals && hasLevels(game, setup.mode) && (
        <Button look="tile" icon="next" onPress={toNextArena}>
          {roundText.nextArena}
        </Button>
      )}
    </ResultCard>
  );
}
