import "./result.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { isRun, lastLevel } from "../../../games/levels.ts";
import { isContest, modeOf } from "../../../games/modes.ts";
import { playInterfaceSound } from "../../../main/audio/interface-sounds.ts";
import type { Ending } from "../../../main/round/live-round.ts";
import type { SessionRunner } from "../../../main/round/session-runner.ts";
import { library } from "../../../main/storage/library.ts";
import { levelKeyOf, scoreCounts, whyNoRecord } from "../../../main/storage/records.ts";
import { findProgress } from "../../../shared/formats/progress.ts";
import { isExhibition } from "../../../shared/round.ts";
import { winnersOf } from "../../../shared/standings.ts";
import type { Tally } from "../../../shared/tally.ts";
import { roundText } from "../../../shared/text/catalogue.ts";
import { formatNumber } from "../../../shared/text/formats.ts";
import type { GameScope } from "../../game-kit.ts";
import { useMashGuard } from "../../hooks/use-mash-guard.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Medals } from "../../parts/medals.tsx";
import { announce, Podium, TallyLine } from "./podium.tsx";

export interface RoundEnd extends GameScope {
  ending: Ending;
  runner: SessionRunner;
}

interface ResultCardProps extends RoundEnd {
  onClose(): void;
  /** Given if this round has just been added to it. */
  tally?: Tally;
  /** Opens the whole tally. */
  onTally?(): void;
  /** The buttons that lead on. */
  children: ComponentChildren;
}

/** A finished round's headline, picture, figures and medals. */
export function ResultCard(props: ResultCardProps) {
  const { game, kit, ending, runner, tally, onTally, onClose, children } = props;
  const { outcome, score, medals, details, standings } = ending.result;
  const { replay, status, previousBest } = ending.saved;
  const { setup, seats } = replay;
  const isWon = outcome === "won";
  const isLast = isRun(game, setup.mode) && setup.level >= lastLevel(game, setup.mode);
  const noRecord = whyNoRecord({ ...replay, status });
  const record = noRecord ? undefined : findProgress(library.value.progress, levelKeyOf(replay));
  const shown = { setup, details, standings, seats, record, runner, isWon };
  const hasRivals = isContest(game, setup);
  const {
    headline = hasRivals ? announce(shown) : undefined,
    banner = hasRivals ? <Podium {...shown} Portrait={kit.Portrait} /> : undefined,
  } = kit.presentResult?.(shown) ?? {};
  const isBestScore =
    previousBest !== undefined &&
    score > previousBest &&
    scoreCounts({ game, won: isWon, mode: setup.mode });
  const ignoreMashing = useMashGuard();
  const points = tally && <TallyLine tally={tally} seats={seats} />;
  const tallyLine = points && (
    <div class="prizes" onClickCapture={ignoreMashing}>
      {onTally ? (
        <Button look="tally-line" onPress={onTally}>
          {points}
        </Button>
      ) : (
        <p class="tally-line">{points}</p>
      )}
    </div>
  );
  useEffect(() => {
    const isLostToComputer =
      hasRivals && winnersOf(standings).every((seat) => seats[seat]?.computer);
    if (isWon && !isLostToComputer) playInterfaceSound("medal");
  }, []);

  return (
    <Dialog
      title={headline ?? kit.headlines[isWon && isLast ? "finished" : outcome]}
      look={banner ? "result" : `result ${outcome}`}
      onClose={onClose}
    >
      {banner ?? <img class="banner" src={kit.pictures[outcome]} alt="" />}
      <div class="tally">
        <kit.Result {...shown} />
        {!hasRivals && tallyLine}
      </div>
      {hasRivals && tallyLine}
      <div class="prizes" hidden={isExhibition(setup) || hasRivals}>
        <p class="score">
          <small>{isBestScore ? roundText.newBest : roundText.score}</small>
          {formatNumber(score)}
        </p>
        {noRecord
          ? noRecord !== "unranked" && <small>{roundText.noRecord[noRecord]}</small>
          : modeOf(game, setup.mode).medals.length > 0 && (
              <Medals isNamed kit={kit} offered={modeOf(game, setup.mode).medals} earned={medals} />
            )}
      </div>
      <div class="row choices" onClickCapture={ignoreMashing}>
        {children}
      </div>
    </Dialog>
  );
}
