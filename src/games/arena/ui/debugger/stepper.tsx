import { useEffect } from "preact/hooks";
import type { LiveRound } from "../../../../main/round/live-round.ts";
import type { SessionRunner } from "../../../../main/round/session-runner.ts";
import { appText, roundText } from "../../../../shared/text/catalogue.ts";
import { useObservable } from "../../../../ui/hooks/use-observable.ts";
import { Button } from "../../../../ui/parts/button.tsx";
import { Range } from "../../../../ui/parts/fields.tsx";
import type { BotFrameSource } from "../../host/bot-frame-source.ts";
import type { ArenaSetup } from "../../model/setup.ts";
import { arenaText } from "../../text/index.ts";

const SPEEDS = [1, 2, 4, 8];

/** Keeps the chosen speed when the same match is run again after an edit. */
let lastChoice = { matchKey: "", speed: 1 };

export function Stepper({ round, frameSource }: { round: LiveRound; frameSource: BotFrameSource }) {
  const words = arenaText.debugPanel;
  const { runner } = round;
  const isPlaying = useObservable(round.phase).name === "playing";
  const speed = roundText.viewer.times({ speed: useObservable(runner.speed) });
  const { level, names } = runner.config.setup as ArenaSetup;
  const matchKey = JSON.stringify([level, names]);
  useEffect(() => {
    if (lastChoice.matchKey === matchKey) runner.speed.set(lastChoice.speed);
    return runner.speed.subscribe((chosen) => {
      lastChoice = { matchKey, speed: chosen };
    });
  }, [runner]);
  const seek = (wanted: number) => {
    round.hold();
    runner.seek(wanted);
  };
  const step = () => {
    round.hold();
    runner.step();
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
        onPress={() => seek(runner.frame.value.tick - 1)}
      />
      <Button icon="skip" label={words.step} onPress={step} />
      <Position runner={runner} frameSource={frameSource} onSeek={seek} />
      <Button
        look="square"
        label={`${roundText.viewer.speed} ${speed}`}
        onPress={() => runner.cycleSpeed(SPEEDS)}
      >
        {speed}
      </Button>
    </div>
  );
}

interface PositionProps {
  runner: SessionRunner;
  frameSource: BotFrameSource;
  onSeek(tick: number): void;
}

function Position({ runner, frameSource, onSeek }: PositionProps) {
  const words = arenaText.debugPanel;
  const { tick } = useObservable(runner.frame);
  return (
    <div class="position">
      <span aria-hidden="true">{words.tick({ tick })}</span>
      <Range
        label={roundText.viewer.position}
        spoken={words.tick({ tick })}
        min={0}
        max={frameSource.latest}
        step={1}
        value={tick}
        onChange={onSeek}
      />
    </div>
  );
}
