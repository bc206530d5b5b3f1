import "./bench.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { BotFeed, turnsOf } from "../../../../main/bots/bot-feed.ts";
import type { LiveRound } from "../../../../main/round/live-round.ts";
import type { Turn } from "../../../../shared/bots/troupe.ts";
import type { ArenaSetup } from "../../../../shared/games/arena/setup.ts";
import type { ArenaHud } from "../../../../shared/games/arena/snapshot.ts";
import { arenaText } from "../../../../shared/text/catalogue.ts";
import { useObservable } from "../../../hooks/use-observable.ts";
import { Button } from "../../../parts/button.tsx";
import { Choice } from "../../../parts/fields.tsx";
import { Icon } from "../../../parts/icon.tsx";
import { Entrant } from "../entrant.tsx";
import { Standings } from "../standings.tsx";
import { Fields } from "./fields.tsx";
import { inspected } from "./inspected.ts";
import { Log } from "./log.tsx";
import { Readout } from "./readout.tsx";
import { Stepper } from "./stepper.tsx";

const words = arenaText.bench;
const VIEWS = ["log", "fields"] as const;

/** A bot's number, or all of them. */
type Subject = number | "standings";

/** Until the watcher chooses: a lesson's pupil, the first bot to have spoken, or the standings. */
function likelySubject({ map }: ArenaSetup, past: readonly (readonly Turn[])[]): Subject {
  const speaks = ({ logs, error }: Turn) => logs.length > 0 || error !== undefined;
  if (map.lesson > 0) return 0;
  return past.find((turns) => turns.some(speaks))?.findIndex(speaks) ?? "standings";
}

/** The debugger: it steps and scrubs a match among bots, and shows one bot at the tick reached. */
export function Bench({ round }: { round: LiveRound }) {
  const { feed, terms, sources = [] } = round.projector;
  const setup = terms.setup as ArenaSetup;
  const { tick, entities, hud } = useObservable(round.projector.frame);
  const [chosen, choose] = useState<Subject | null>(null);
  const [view, setView] = useState<(typeof VIEWS)[number]>("log");
  const roster = useRef<HTMLFieldSetElement>(null);
  const past = turnsOf(feed).slice(0, tick);
  const subject = chosen ?? likelySubject(setup, past);
  useEffect(() => {
    inspected.set(subject === "standings" ? null : subject);
    roster.current?.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: "nearest" });
    return () => inspected.set(null);
  }, [subject]);
  if (!(feed instanceof BotFeed)) return null;

  return (
    <section class="bench" aria-label={words.title}>
      <Stepper round={round} tick={tick} latest={feed.latest} />
      <fieldset ref={roster} class="roster" aria-label={words.bots}>
        <Button
          icon="trophy"
          label={words.table}
          pressed={subject === "standings"}
          onPress={() => choose("standings")}
        />
        {setup.names.map((_, bot) => (
          <Button key={bot} pressed={bot === subject} onPress={() => choose(bot)}>
            <Entrant setup={setup} tank={bot} />
            {past.some((turns) => turns[bot]?.error) && (
              <span class="faulty">
                <Icon name="warning" />
                <span class="unseen">{words.hasErrors}</span>
              </span>
            )}
          </Button>
        ))}
      </fieldset>
      {subject === "standings" ? (
        <Readout>
          <Standings setup={setup} standings={(hud as ArenaHud).standings} />
        </Readout>
      ) : (
        <div class="findings">
          {view === "log" ? (
            <Log turns={past.map((turns) => turns[subject])} source={sources[subject] ?? ""} />
          ) : (
            <Fields entities={entities} tank={subject} turn={past.at(-1)?.[subject]} />
          )}
          <Choice
            hidesLabel
            label={words.view}
            choices={VIEWS}
            names={words.views}
            value={view}
            onChange={(choice) => setView(choice)}
          />
        </div>
      )}
    </section>
  );
}
