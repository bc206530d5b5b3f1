import { lastLevel } from "../../../games/levels.ts";
import { isCampaign } from "../../../games/modes.ts";
import { library } from "../../../main/storage/library.ts";
import { partyOf } from "../../../shared/party.ts";
import { roundText } from "../../../shared/text/catalogue.ts";
import { levelPageOf, sceneBefore } from "../../game-kit.ts";
import { labelsOf } from "../../game-labels.ts";
import { Button } from "../../parts/button.tsx";
import { gameAddress, playAddress, roundAddress } from "../../routing/addresses.ts";
import { go, goUp, replace } from "../../routing/router.ts";
import { backButtonOf, leaveForLevelPage, leaveRound } from "./leave-round.ts";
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
  const hasLevels = isCampaign(game, setup.mode);
  const isLast = hasLevels && setup.level >= lastLevel(game, setup.mode);
  const scene = sceneBefore(kit, setup.level + 1);
  const hasNext = isWon && hasLevels && (!isLast || scene !== undefined);
  const isFinished = isWon && isLast && !hasNext;
  const isRetryPrimary = !hasNext && !isFinished;
  const { modes, levels } = labelsOf(game);

  // The round is determined by its preparation page, so Retry returns to that page.
  const page = hasLevels && levelPageOf(kit);
  const again = page
    ? () => leaveForLevelPage(game, page, setup.level)
    : () => onRetry({ ...retry, waiting: retry?.isPartWay ? next : undefined });
  const toMenu = () => (page ? goUp(gameAddress(game)) : leaveRound(game));
  const exit = (!page && backButtonOf(kit)) || { name: roundText.menu, icon: "home" as const };
  const toNext = () => {
    if (page) return leaveForLevelPage(game, page, setup.level + 1);
    const play = { ...setup, level: setup.level + 1, party: partyOf(seats) };
    const isWaiting = library.value.rounds.some(({ id, result }) => id === next && !result);
    const state = { carry, practice, round: isWaiting ? next : undefined };
    replace(playAddress(game, play, scene ? "story" : "play"), state);
  };

  return (
    <ResultCard {...{ game, kit, ending, runner }} onClose={() => leaveRound(game)}>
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
      <Button
        first={isRetryPrimary}
        look={isRetryPrimary ? "primary" : "tile"}
        icon={page ? "pencil" : "retry"}
        onPress={again}
      >
        {page ? roundText.edit : (modes[setup.mode ?? "usual"]?.restart ?? roundText.retry)}
      </Button>
      {hasNext && (
        <Button first look="primary tile" icon="next" onPress={toNext}>
          {isLast ? roundText.ending : (levels?.next ?? roundText.next)}
        </Button>
      )}
    </ResultCard>
  );
}
