import { useEffect } from "preact/hooks";
import type { LiveRound } from "../../../../main/round/live-round.ts";
import type { Projector } from "../../../../main/round/projector.ts";
import { appText, roundText } from "../../../../shared/text/catalogue.ts";
import { useObservable } from "../../../../ui/hooks/use-observable.ts";
import { Button } from "../../../../ui/parts/button.tsx";
import { Range } from "../../../../ui/parts/fields.tsx";
import type { BotFeed } from "../../host/bot-feed.ts";
import type { ArenaSetup } from "../../model/setup.ts";
import { arenaText } from "../../text/index.ts";

const SPEEDS = [1, 2, 4, 8];
const words = arenaText.bench;

/** The speed last chosen, and for what. An author who edits and runs again need not choose again. */
let habit = { contest: "", speed: 1 };

export function Stepper({ round, feed }: { round: LiveRound; feed: BotFeed }) {
  const { projector } = round;
  const isPlaying = useObservable(round.phase).name === "playing";
  const speed = roundText.viewer.times(useObservable(projector.speed));
  const { level, names } = projector.terms.setup as ArenaSetup;
  const contest = JSON.stringify([level, names]);
  useEffect(() => {
    if (habit.contest === contest) projector.speed.set(habit.speed);
    return projector.speed.subscribe((chosen) => {
      habit = { contest, speed: chosen };
    });
  }, [projector]);
  const seek = (wanted: number) => {
    round.hold();
    projector.seek(wanted);
  };
  const step = () => {
    round.hold();
    projector.step();
  };
  return (
    <div class="tick-stepper">
      <Button
        look="primary"
        icon={isPlaying ? "hold" : "play"}
        label={isPlaying ? words.hold : appText.play}
        onPress={() => (isPlaying ? round.hold() : round.resume())}
      />
      <Button
        look="mirrored"
        icon="skip"
        label={words.stepBack}
        onPress={() => seek(projector.frame.value.tick - 1)}
      />
      <Button icon="skip" label={words.step} onPress={step} />
      <Position projector={projector} feed={feed} onSeek={seek} />
      <Button
        look="square"
        label={`${roundText.viewer.speed} ${speed}`}
        onPress={() => projector.cycleSpeed(SPEEDS)}
      >
        {speed}
      </Button>
    </div>
  );
}

interface PositionProps {
  projector: Projector;
  feed: BotFeed;
  onSeek(tick: number): void;
}

function Position({ projector, feed, onSeek }: PositionProps) {
  const { tick } = useObservable(projector.frame);
  return (
    <div class="position">
      <span aria-hidden="true">{words.tick(tick)}</span>
      <Range
        label={roundText.viewer.position}
        spoken={words.tick(tick)}
        min={0}
        max={feed.latest}
        step={1}
        value={tick}
        onChange={onSeek}
      />
    </div>
  );
}
