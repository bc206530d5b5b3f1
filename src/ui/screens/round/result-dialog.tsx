import "./result.css";
import { useEffect } from "preact/hooks";
import { playInterfaceSound } from "../../../main/audio/interface-sounds.ts";
import type { Projector } from "../../../main/round/projector.ts";
import type { Ending } from "../../../main/round/round-keeper.ts";
import type { Seat } from "../../../shared/formats/replay.ts";
import type { Party } from "../../../shared/formats/settings.ts";
import { isFreeMode, lastLevel } from "../../../shared/games/registry.ts";
import { singleMode } from "../../../shared/games/single-modes.ts";
import { ENDLESS } from "../../../shared/round.ts";
import { appText, roundText } from "../../../shared/text/catalogue.ts";
import { type GameScope, sceneBefore } from "../../games/game-kit.ts";
import { useSettling } from "../../hooks/use-settling.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Medals } from "../../parts/medals.tsx";
import { gameAddress, playAddress, roundAddress } from "../../routing/addresses.ts";
import { goUp, replace } from "../../routing/router.ts";
import { leaveForLevelPage, leaveRound, wayBackOf } from "./leave-round.ts";

function partyOf(seats: readonly Seat[]): Party {
  return seats.length === 1 ? "solo" : seats[1]?.computer ? "partner" : "pair";
}

interface ResultDialogProps extends GameScope {
  ending: Ending;
  projector: Projector;
  onRetry(): void;
  /** In a round that can be looked through where it is, in place of its replay. */
  onLookBack?(): void;
}

export function ResultDialog(props: ResultDialogProps) {
  const { game, kit, ending, projector, onRetry, onLookBack } = props;
  const { outcome, score, medals, details, carry } = ending.result;
  const { setup, seats, practice } = ending.saved.replay;
  const isWon = outcome === "won";
  const isFree = isFreeMode(game, setup.mode);
  const single = singleMode(game, setup.mode);
  const isCampaign = !isFree && !single;
  const isLast = isCampaign && setup.level >= lastLevel(game);
  const scene = sceneBefore(kit, setup.level + 1);
  const hasNext = isWon && isCampaign && (!isLast || scene !== undefined);
  const isFinished = isWon && isLast && !hasNext;
  const leadsAgain = !hasNext && !isFinished;
  const { earlier } = ending;
  const shown = { setup, details, seats, earlier, projector, isWon };
  const showpiece = kit.showpieceOf?.(shown);
  const isBestScore =
    !practice && earlier && score > earlier.score && (isWon || setup.mode === ENDLESS);
  const ignoreMashing = useSettling();
  useEffect(() => {
    if (isWon) playInterfaceSound("medal");
  }, []);

  // The same preparation would end the same way, so trying again means going back to it.
  const page = isCampaign && kit.levelPage?.page;
  const again = page ? () => leaveForLevelPage(game, page, setup.level) : onRetry;
  const toMenu = () => (page ? goUp(gameAddress(game)) : leaveRound(game));
  const way = (!page && wayBackOf(kit)) || { name: roundText.menu, icon: "home" as const };
  const toNext = () => {
    if (page) return leaveForLevelPage(game, page, setup.level + 1);
    const play = { ...setup, level: setup.level + 1, party: partyOf(seats) };
    const memo = practice ? {} : { carry, round: ending.sequel };
    replace(playAddress(game, play, scene ? "story" : "play"), memo);
  };

  return (
    <Dialog
      title={kit.headlineOf?.(shown) ?? kit.headlines[isWon && isLast ? "finished" : outcome]}
      look={showpiece ? "result" : `result ${outcome}`}
      onClose={() => leaveRound(game)}
    >
      {showpiece ?? <img class="banner" src={kit.pictures[outcome]} alt="" />}
      <div class="tally">
        <kit.Result {...shown} />
      </div>
      <div class="prizes" hidden={showpiece !== undefined}>
        <p class="score">
          <small>{isBestScore ? roundText.newBest : roundText.score}</small>
          {appText.number(score)}
        </p>
        {practice ? (
          <small>{roundText.practice}</small>
        ) : (
          !isFree && !single?.isUngraded && <Medals isNamed kit={kit} earned={medals} />
        )}
      </div>
      <div class="row choices" onClickCapture={ignoreMashing}>
        <Button
          first={isFinished}
          look={isFinished ? "primary" : "tile"}
          icon={way.icon}
          onPress={toMenu}
        >
          {way.name}
        </Button>
        <Button
          look="tile"
          icon="replay"
          onPress={onLookBack ?? (() => replace(roundAddress(game, "watch", ending.saved.id)))}
        >
          {onLookBack ? roundText.lookBack : roundText.watch}
        </Button>
        <Button
          first={leadsAgain}
          look={leadsAgain ? "primary" : "tile"}
          icon={page ? "pencil" : "retry"}
          onPress={again}
        >
          {page ? roundText.edit : (kit.restartName?.(setup) ?? roundText.retry)}
        </Button>
        {hasNext && (
          <Button first look="primary tile" icon="next" onPress={toNext}>
            {isLast ? roundText.ending : (kit.levelPage?.next ?? roundText.next)}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
