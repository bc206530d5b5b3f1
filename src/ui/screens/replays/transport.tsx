/** Playback controls. Only the time-dependent parts re-render during playback. */

import { useState } from "preact/hooks";
import { tickRate } from "../../../games/registry.ts";
import type { ReplayViewer } from "../../../main/round/replay-viewer.ts";
import { settings } from "../../../main/storage/settings.ts";
import { writeFile } from "../../../shared/formats/file.ts";
import { writeLink } from "../../../shared/formats/link.ts";
import { REPLAY, type Replay } from "../../../shared/formats/replay.ts";
import { appText, roundText, sharingText } from "../../../shared/text/catalogue.ts";
import { useAttempt } from "../../hooks/use-attempt.ts";
import { useDerived } from "../../hooks/use-derived.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { Button } from "../../parts/button.tsx";
import { FailureDialog } from "../../parts/failure.tsx";
import { Range } from "../../parts/fields.tsx";
import { clockTime } from "../../parts/round-summary.ts";
import { ShareDialog } from "../../parts/share-dialog.tsx";
import { roundAddress } from "../../routing/addresses.ts";
import { replace } from "../../routing/router.ts";

const SPEEDS = [1, 2, 4, 0.5];

function fileOf(replay: Replay): File {
  const name = `${replay.game}-level-${replay.setup.level}.replay.json`;
  return new File([writeFile(REPLAY, replay)], name, { type: "application/json" });
}

function lastSecondOf(replay: Replay): number {
  return Math.ceil(replay.ticks / tickRate(replay));
}

export function Transport({ viewer }: { viewer: ReplayViewer }) {
  const words = roundText.viewer;
  const { game } = viewer.runner;
  const { replay } = viewer.saved;
  const isPlaying = useObservable(viewer.isPlaying);
  const speed = useObservable(viewer.runner.speed);
  const [isSharing, setSharing] = useState(false);
  const { attempt, cause } = useAttempt();

  async function takeOver(): Promise<void> {
    const id = await viewer.takeOver(settings.value.players.map(({ nickname }) => nickname));
    replace(roundAddress(game, "continue", id));
  }

  return (
    <div class="transport">
      <Scrubber viewer={viewer} />
      <Button
        first
        look="primary"
        icon={isPlaying ? "pause" : "play"}
        label={isPlaying ? roundText.pause : appText.play}
        control="pause"
        onPress={() => viewer.setPlaying(!isPlaying)}
      />
      <Button
        look="square"
        label={`${words.speed} ${words.times({ speed })}`}
        onPress={() => viewer.runner.cycleSpeed(SPEEDS)}
      >
        {words.times({ speed })}
      </Button>
      {viewer.canTakeOver && <TakeOver viewer={viewer} onPress={() => attempt(takeOver)} />}
      <Button
        icon="share"
        label={sharingText.share}
        onPress={() => {
          viewer.setPlaying(false);
          setSharing(true);
        }}
      />
      {isSharing && (
        <ShareDialog
          writeLink={(site) => writeLink(site, replay)}
          writeFile={() => fileOf(replay)}
          onClose={() => setSharing(false)}
        />
      )}
      {cause && <FailureDialog cause={cause} />}
    </div>
  );
}

function Scrubber({ viewer }: { viewer: ReplayViewer }) {
  const { replay } = viewer.saved;
  const ticksPerSecond = tickRate(replay);
  const second = useObservable(viewer.second);
  const time = clockTime(replay, Math.min(second * ticksPerSecond, replay.ticks));
  return (
    <div class="scrubber">
      <Range
        label={roundText.viewer.position}
        spoken={time}
        min={0}
        max={lastSecondOf(replay)}
        step={1}
        value={second}
        onChange={(wanted) => viewer.seek(wanted * ticksPerSecond)}
      />
      <span aria-hidden="true">
        {appText.outOf({ count: time, total: clockTime(replay, replay.ticks) })}
      </span>
    </div>
  );
}

function TakeOver({ viewer, onPress }: { viewer: ReplayViewer; onPress(): void }) {
  const { replay } = viewer.saved;
  const isOver = useDerived(
    viewer.second,
    (second) => second === lastSecondOf(replay) && replay.result !== null,
  );
  return (
    <Button look="take-over" icon="gamepad" disabled={isOver} onPress={onPress}>
      {roundText.viewer.takeOver}
    </Button>
  );
}
