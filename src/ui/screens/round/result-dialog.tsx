import "./result.css";
import { useEffect } from "preact/hooks";
import { lastLevel } from "../../../games/levels.ts";
import { isCampaign, isRace, modeOf } from "../../../games/modes.ts";
import { playInterfaceSound } from "../../../main/audio/interface-sounds.ts";
import type { Ending } from "../../../main/round/live-round.ts";
import type { SessionRunner } from "../../../main/round/session-runner.ts";
import { library } from "../../../main/storage/library.ts";
import { levelKeyOf, scoreCounts, whyNoRecord } from "../../../main/storage/records.ts";
import { findProgress } from "../../../shared/formats/progress.ts";
import type { SavedRound } from "../../../shared/formats/saved-round.ts";
import { isExhibition } from "../../../shared/round.ts";
import { appText, roundText } from "../../../shared/text/catalogue.ts";
import { type GameScope, levelPageOf, sceneBefore } from "../../game-kit.ts";
import { labelsOf } from "../../game-labels.ts";
import { useMashGuard } from "../../hooks/use-mash-guard.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Medals } from "../../parts/medals.tsx";
import { gameAddress, partyOf, playAddress, roundAddress } from "../../routing/addresses.ts";
import { go, goUp, replace } from "../../routing/router.ts";
import { backButtonOf, leaveForLevelPage, leaveRound } from "./leave-round.ts";
import type { Restart } from "./restart-round.ts";

/** The rules call a finished race won, whoever came first. */
function isRaceLost({ replay: { game, setup, seats }, status }: SavedRound): boolean {
  const scores = status?.scores ?? [];
  return isRace(game, setup) && seats[scores.indexOf(Math.max(...scores))]?.computer === true;
}

interface ResultDialogProps extends GameScope {
  ending: Ending;
  runner: SessionRunner;
  onRetry(from: Restart): void;
  /** Replaces Watch for a round that can be rewound in place. */
  onLookBack?(): void;
}

export function ResultDialog(props: ResultDialogProps) {
  const { game, kit, ending, runner, onRetry, onLookBack } = props;
  const { outcome, score, medals, details, carry, retry } = ending.result;
  const { replay, previousBest, next } = ending.saved;
  const { setup, seats, practice } = replay;
  const isWon = outcome === "won";
  const hasLevels = isCampaign(game, setup.mode);
  const isLast = hasLevels && setup.level >= lastLevel(game, setup.mode);
  const scene = sceneBefore(kit, setup.level + 1);
  const hasNext = isWon && hasLevels && (!isLast || scene !== undefined);
  const isFinished = isWon && isLast && !hasNext;
  const isRetryPrimary = !hasNext && !isFinished;
  const noRecord = whyNoRecord(replay);
  const record = noRecord ? undefined : findProgress(library.value.progress, levelKeyOf(replay));
  const shown = { setup, details, seats, record, runner, isWon };
  const { headline, banner } = kit.presentResult?.(shown) ?? {};
  const { modes, levels } = labelsOf(game);
  const isBestScore =
    previousBest !== undefined &&
    score > previousBest &&
    scoreCounts({ game, won: isWon, mode: setup.mode });
  const ignoreMashing = useMashGuard();
  useEffect(() => {
    if (isWon && !isRaceLost(ending.saved)) playInterfaceSound("medal");
  }, []);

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
    <Dialog
      title={headline ?? kit.headlines[isWon && isLast ? "finished" : outcome]}
      look={banner ? "result" : `result ${outcome}`}
      onClose={() => leaveRound(game)}
    >
      {banner ?? <img class="banner" src={kit.pictures[outcome]} alt="" />}
      <div class="tally">
        <kit.Result {...shown} />
      </div>
      <div class="prizes" hidden={isExhibition(setup) || isRace(game, setup)}>
        <p class="score">
          <small>{isBestScore ? roundText.newBest : roundText.score}</small>
          {appText.number(score)}
        </p>
        {noRecord
          ? noRecord !== "unranked" && <small>{roundText.noRecord[noRecord]}</small>
          : modeOf(game, setup.mode).medals.length > 0 && (
              <Medals isNamed kit={kit} earned={medals} />
            )}
      </div>
      <div class="row choices" onClickCapture={ignoreMashing}>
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
      </div>
    </Dialog>
  );
}
