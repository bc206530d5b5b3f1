import "./bench.css";
import { useState } from "preact/hooks";
import { BotFeed } from "../../../../main/bots/bot-feed.ts";
import type { LiveRound } from "../../../../main/round/live-round.ts";
import type { ArenaSetup } from "../../../../shared/games/arena/setup.ts";
import type { ArenaHud } from "../../../../shared/games/arena/snapshot.ts";
import { arenaText } from "../../../../shared/text/catalogue.ts";
import { useObservable } from "../../../hooks/use-observable.ts";
import { Button } from "../../../parts/button.tsx";
import { Choice } from "../../../parts/fields.tsx";
import { Icon } from "../../../parts/icon.tsx";
import { Entrant } from "../entrant.tsx";
import { Fields } from "./fields.tsx";
import { Log } from "./log.tsx";
import { Stepper } from "./stepper.tsx";

const words = arenaText.bench;
const VIEWS = ["log", "fields"] as const;

/** The debugger: it steps and scrubs a match among bots, and shows one bot at the tick reached. */
export function Bench({ round }: { round: LiveRound }) {
  const { feed, terms, sources = [] } = round.projector;
  const setup = terms.setup as ArenaSetup;
  const frame = useObservable(round.projector.frame);
  const [bot, setBot] = useState(0);
  const [view, setView] = useState<(typeof VIEWS)[number]>("log");
  if (!(feed instanceof BotFeed)) return null;
  const past = feed.turns.slice(0, frame.tick);
  const { standings } = frame.hud as ArenaHud;

  return (
    <section class="bench" aria-label={words.title}>
      <Stepper round={round} tick={frame.tick} latest={feed.latest} />
      <fieldset class="roster" aria-label={words.bots}>
        {setup.names.map((_, tank) => {
          const { kills, deaths } = standings.find((one) => one.tank === tank) ?? {};
          return (
            <Button key={tank} pressed={tank === bot} onPress={() => setBot(tank)}>
              <Entrant setup={setup} tank={tank} />
              <small>
                <span class="unseen">{arenaText.kills}</span>
                {kills}–<span class="unseen">{arenaText.deaths}</span>
                {deaths}
              </small>
              {past.some((turns) => turns[tank]?.error) && (
                <span class="faulty">
                  <Icon name="warning" />
                  <span class="unseen">{words.hasErrors}</span>
                </span>
              )}
            </Button>
          );
        })}
      </fieldset>
      <div class="findings">
        {view === "log" ? (
          <Log turns={past.map((turns) => turns[bot])} source={sources[bot] ?? ""} />
        ) : (
          <Fields entities={frame.entities} tank={bot} turn={past.at(-1)?.[bot]} />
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
    </section>
  );
}
