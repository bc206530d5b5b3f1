import { useState } from "preact/hooks";
import icons from "../../../../../generated/icons/online.json";
import { levelAfter } from "../../../../games/levels.ts";
import { hasLevels, isContest } from "../../../../games/modes.ts";
import { GAMES } from "../../../../games/registry.ts";
import type { Ending } from "../../../../main/round/live-round.ts";
import { library } from "../../../../main/storage/library.ts";
import { hasNextLevel } from "../../../../main/storage/records.ts";
import { onlineText, roundText } from "../../../../shared/text/catalogue.ts";
import type { GameKit } from "../../../game-kit.ts";
import { labelsOf } from "../../../game-labels.ts";
import { Button } from "../../../parts/button.tsx";
import { SignPicture } from "../../../parts/figurines.tsx";
import { ResultCard } from "../../round/result-card.tsx";
import { describeWait } from "../describe-wait.ts";
import { EmoteButtons, NamedBubbles } from "../emotes.tsx";
import { LeaveQuestion, useBackQuestion } from "../leave-question.tsx";
import { hostOf, mention } from "../members.tsx";
import { Departures } from "./departures.tsx";
import type { RoundScope } from "./round-scope.ts";
import { BugReportButton } from "./ways-out.tsx";

export function OnlineResult({
  kit,
  ending,
  ...scope
}: RoundScope & { kit: GameKit; ending: Ending }) {
  const words = onlineText.round;
  const { room, view, round } = scope;
  const { runner } = round;
  const [isAsking, setAsking] = useState(false);
  const [showsEmotes, setShowsEmotes] = useState(false);
  const askToLeave = () => setAsking(true);
  useBackQuestion(askToLeave);
  const isChoosing = view.isHost && view.isConnected && !view.isStarting;
  const lacksPlayer = !view.nextInLine && view.seats.some(({ kind }) => kind === "empty");
  const wait =
    view.isHost || !view.isConnected
      ? describeWait(view)
      : onlineText.status.hostToChoose({ name: mention(hostOf(view)) });
  return (
    <>
      <ResultCard
        {...{ kit, ending, runner }}
        tally={view.talliedRound === round.round.id ? view.tally : undefined}
        game={runner.game}
        onClose={askToLeave}
      >
        <NamedBubbles room={room} members={view.members} />
        <Departures {...scope} outcome={isChoosing && lacksPlayer ? words.seatToFill : undefined} />
        {round.status.value.desyncs > 0 && (
          <div class="stack own-line">
            <BugReportButton round={round} />
          </div>
        )}
        {showsEmotes && <EmoteButtons room={room} onSent={() => setShowsEmotes(false)} />}
        <Button
          icon={icons.bubble}
          label={onlineText.emotes.title}
          pressed={showsEmotes}
          onPress={() => setShowsEmotes(!showsEmotes)}
        />
        {view.isHost && view.isConnected ? (
          <Button look="tile" icon="people" onPress={() => room.toLobby()}>
            {words.lobby}
          </Button>
        ) : (
          <Button look="tile" icon={icons.leave} onPress={askToLeave}>
            {onlineText.leave.action}
          </Button>
        )}
        {isChoosing ? (
          <HostChoices {...scope} ending={ending} />
        ) : (
          <p class="result-wait" role="status">
            <SignPicture sign={view.isConnected ? "wait" : "cloud"} />
            {wait}
          </p>
        )}
      </ResultCard>
      {isAsking && <LeaveQuestion room={room} onCancel={() => setAsking(false)} />}
    </>
  );
}

function HostChoices({ room, round, ending }: RoundScope & { ending: Ending }) {
  const { game, config } = round.runner;
  const { level, mode, difficulty } = config.setup;
  const { outcome, carry, retry } = ending.result;
  const hasNext = outcome === "won" && hasNextLevel(game, library.value.progress, config.setup);
  const { hasUpgrades, unrankedCheckpoints } = GAMES[game];
  const hasTwoRetries = retry?.isPartWay && unrankedCheckpoints;
  const retryAsOffered = () => room.playAgain(retry?.changes);
  const retryAfresh = () =>
    room.playNext({ ...room.plan, game, mode, difficulty, level, carry: config.setup.carry });
  const playNext = () => room.playNext({ game, mode, difficulty, level: level + 1, carry });
  const playNextArena = () =>
    room.playNext({ game, mode, difficulty, level: levelAfter(game, config.setup) });
  return (
    <>
      {hasTwoRetries && (
        <Button once look="tile" icon="flag" onPress={retryAsOffered}>
          {labelsOf(game).checkpoint?.restart}
          <small>{roundText.noMedal}</small>
        </Button>
      )}
      <Button
        once
        first={!hasNext}
        look={hasNext ? "tile" : "primary tile"}
        icon="retry"
        control="rematch"
        onPress={hasTwoRetries || hasUpgrades ? retryAfresh : retryAsOffered}
      >
        {hasTwoRetries ? roundText.retry : roundText.rematch}
      </Button>
      {isContest(game, config.setup) && hasLevels(game, mode) && (
        <Button once look="tile" icon="next" onPress={playNextArena}>
          {roundText.nextArena}
        </Button>
      )}
      {hasNext && (
        <Button once first look="primary tile" icon="next" onPress={playNext}>
          {labelsOf(game).levels?.next ?? roundText.next}
        </Button>
      )}
    </>
  );
}
