/** Each part of the debugger subscribes separately, so a tick re-renders only what changed. */

import "./debugger.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { LiveRound } from "../../../../main/round/live-round.ts";
import type { SessionRunner } from "../../../../main/round/session-runner.ts";
import { useDerived } from "../../../../ui/hooks/use-derived.ts";
import { useSize } from "../../../../ui/hooks/use-size.ts";
import { BotFrameSource, turnsOf } from "../../host/bot-frame-source.ts";
import type { ArenaSetup } from "../../model/setup.ts";
import type { ArenaHud } from "../../model/snapshot.ts";
import { arenaText } from "../../text/index.ts";
import { Standings } from "../standings.tsx";
import { BotDetails } from "./bot-details.tsx";
import { BotPicker, type BotSelection } from "./bot-picker.tsx";
import { firstBotWithOutput } from "./first-outputs.ts";
import { inspected } from "./inspected.ts";
import { ScrollPane } from "./scroll-pane.tsx";
import { Stepper } from "./stepper.tsx";

/** In CSS pixels. Either is room enough for a bot's fields and its log at once. */
const ROOMY = { width: 640, height: 520 };

/** The lesson's bot, or else the first bot to log or fail, or else the standings. */
function defaultSelection({ config, frameSource }: SessionRunner, tick: number): BotSelection {
  if ((config.setup as ArenaSetup).map.lesson > 0) return 0;
  return firstBotWithOutput(turnsOf(frameSource), tick) ?? "standings";
}

/** Steps and scrubs a bots-only match, and shows one bot's state at the current tick. */
export function Debugger({ round }: { round: LiveRound }) {
  const { runner } = round;
  const debugPanel = useRef<HTMLElement>(null);
  const { width = 0, height = 0 } = useSize(debugPanel) ?? {};
  const [chosen, choose] = useState<BotSelection | null>(null);
  const selection = useDerived(
    runner.frame,
    ({ tick }) => chosen ?? defaultSelection(runner, tick),
  );
  useEffect(() => {
    inspected.set(selection === "standings" ? null : selection);
    return () => inspected.set(null);
  }, [selection]);
  if (!(runner.frameSource instanceof BotFrameSource)) return null;

  const isRoomy = width >= ROOMY.width || height >= ROOMY.height;
  return (
    <section
      ref={debugPanel}
      class={isRoomy ? "debugger roomy" : "debugger"}
      aria-label={arenaText.debugPanel.title}
    >
      <Stepper round={round} frameSource={runner.frameSource} />
      <BotPicker runner={runner} selection={selection} onChoose={choose} />
      {selection === "standings" ? (
        <LiveStandings runner={runner} />
      ) : (
        <BotDetails runner={runner} bot={selection} showsBoth={isRoomy} />
      )}
    </section>
  );
}

function LiveStandings({ runner }: { runner: SessionRunner }) {
  const standings = useDerived(runner.hud, (hud) => (hud as ArenaHud).standings);
  return (
    <ScrollPane>
      <Standings setup={runner.config.setup as ArenaSetup} standings={standings} />
    </ScrollPane>
  );
}
