/** The debugger. Each part follows the match by itself, so that a tick renders only what it changed. */

import "./bench.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { LiveRound } from "../../../../main/round/live-round.ts";
import type { SessionRunner } from "../../../../main/round/session-runner.ts";
import { useSize } from "../../../../ui/hooks/use-size.ts";
import { BotFrameSource, turnsOf } from "../../host/bot-frame-source.ts";
import type { ArenaSetup } from "../../model/setup.ts";
import type { ArenaHud } from "../../model/snapshot.ts";
import { arenaText } from "../../text/index.ts";
import { Standings } from "../standings.tsx";
import { firstSpeaker } from "./debuts.ts";
import { Findings } from "./findings.tsx";
import { inspected } from "./inspected.ts";
import { Readout } from "./readout.tsx";
import { Roster, type Subject } from "./roster.tsx";
import { Stepper } from "./stepper.tsx";
import { useDerived } from "./use-derived.ts";

/** In CSS pixels. Either is room enough for a bot's fields and its log at once. */
const ROOMY = { width: 640, height: 520 };

/** Until the watcher chooses: a lesson's pupil, the first bot to have spoken, or the standings. */
function likelySubject({ config, frameSource }: SessionRunner, tick: number): Subject {
  if ((config.setup as ArenaSetup).map.lesson > 0) return 0;
  return firstSpeaker(turnsOf(frameSource), tick) ?? "standings";
}

/** It steps and scrubs a match among bots, and shows one bot at the tick reached. */
export function Bench({ round }: { round: LiveRound }) {
  const { runner } = round;
  const bench = useRef<HTMLElement>(null);
  const { width = 0, height = 0 } = useSize(bench) ?? {};
  const [chosen, choose] = useState<Subject | null>(null);
  const subject = useDerived(runner.frame, ({ tick }) => chosen ?? likelySubject(runner, tick));
  useEffect(() => {
    inspected.set(subject === "standings" ? null : subject);
    return () => inspected.set(null);
  }, [subject]);
  if (!(runner.frameSource instanceof BotFrameSource)) return null;

  const isRoomy = width >= ROOMY.width || height >= ROOMY.height;
  return (
    <section
      ref={bench}
      class={isRoomy ? "bench roomy" : "bench"}
      aria-label={arenaText.bench.title}
    >
      <Stepper round={round} frameSource={runner.frameSource} />
      <Roster runner={runner} subject={subject} onChoose={choose} />
      {subject === "standings" ? (
        <LiveStandings runner={runner} />
      ) : (
        <Findings runner={runner} bot={subject} showsBoth={isRoomy} />
      )}
    </section>
  );
}

function LiveStandings({ runner }: { runner: SessionRunner }) {
  useDerived(runner.hud, (hud) => JSON.stringify((hud as ArenaHud).standings));
  const { standings } = runner.hud.value as ArenaHud;
  return (
    <Readout>
      <Standings setup={runner.config.setup as ArenaSetup} standings={standings} />
    </Readout>
  );
}
