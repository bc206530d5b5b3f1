/** Words over the field. Once Pip is running, they keep to the maze's top wall. */

import "./captions.css";
import { usesTouch } from "../../../main/input/device.ts";
import type { CaptionsProps } from "../../../ui/game-kit.ts";
import { useDerived } from "../../../ui/hooks/use-derived.ts";
import { useObservable } from "../../../ui/hooks/use-observable.ts";
import { Icon } from "../../../ui/parts/icon.tsx";
import type { MuncherSetup } from "../model/setup.ts";
import { fruitOf, type MuncherHud } from "../model/snapshot.ts";
import { muncherText } from "../text/index.ts";
import { HuntCaptions } from "./hunt-captions.tsx";
import { isOrchard, roundName } from "./names.ts";
import { Sprite } from "./sprite.ts";
import { tipFor } from "./tip.ts";
import { WallNote } from "./wall-note.tsx";

/** The Orchard's hint has faded by then, and does not come back in a resumed round. */
const HINTED_STEPS = 12;

type Props = CaptionsProps<MuncherSetup, MuncherHud>;

export function Captions(props: Props) {
  const { setup, hud } = props;
  const note = useDerived(hud, (now) =>
    !isOrchard(setup) && (now.phase === "playing" || now.phase === "gulp")
      ? { tip: tipFor(setup, now), fright: now.fright }
      : null,
  );
  if (!note) return <Announcement {...props} />;
  return note.tip || note.fright > 0 ? <WallNote setup={setup} {...note} /> : null;
}

function Announcement({ setup, hud: source, people, runner }: Props) {
  const hud = useObservable(source);
  const touch = useObservable(usesTouch);
  const swipe = touch && people > 0 && (
    <span>
      <span class="swiping-hand">
        <Icon name="hand" />
      </span>
      {muncherText.swipe[people > 1 ? "pair" : "alone"]}
    </span>
  );
  if (isOrchard(setup)) {
    const { oranges, race } = muncherText.rules;
    if (setup.players > 1) {
      return (
        <p class="field-hint orchard-hint" role="status" hidden={hud.phase !== "ready"}>
          <strong>
            <b key={hud.countdown}>{hud.countdown}</b>
            {race.note}
          </strong>
          {swipe}
        </p>
      );
    }
    return (
      <p class="field-hint passing orchard-hint" hidden={hud.steps > HINTED_STEPS}>
        <strong>{oranges.name}</strong>
        {swipe}
      </p>
    );
  }
  if (hud.hunt && setup.tuning.hunt) {
    const { seats } = runner.config;
    return (
      <HuntCaptions phase={hud.phase} hunt={hud.hunt} tuning={setup.tuning.hunt} seats={seats} />
    );
  }
  if (hud.outcome) {
    return (
      <p key="closing" class={`caption-band closing ${hud.outcome}`} role="status">
        <strong class="raid-title">
          {hud.outcome === "won" ? muncherText.cleared : muncherText.livesLost}
        </strong>
      </p>
    );
  }
  const isUntouched = hud.players.every(
    ({ lives, score }, player) =>
      lives === setup.carry[player]?.lives && score === setup.carry[player]?.score,
  );
  // After the first maze, show the fruit's value instead of the goal and controls.
  const isFresh = setup.carry.every(({ score }) => score === 0);
  return (
    <p key="ready" class="caption-band raid-ready" role="status" hidden={hud.phase !== "ready"}>
      <strong class="raid-title">{isUntouched ? roundName(setup) : muncherText.ready}</strong>
      {isUntouched && isFresh && (
        <span>
          <Sprite name="p1-chomp-side" />
          <Sprite name="seed" />
          <Sprite name="seed" />
          {muncherText.goal}
        </span>
      )}
      {isUntouched && isFresh && swipe}
      {isUntouched && !isFresh && (
        <span>
          <Sprite name={`fruit-${fruitOf(setup.level)}`} />
          {muncherText.fruitWorth({ points: setup.tuning.points.fruit })}
        </span>
      )}
    </p>
  );
}
