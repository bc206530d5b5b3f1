import type { SessionRunner } from "../../../../main/round/session-runner.ts";
import { useObservable } from "../../../../ui/hooks/use-observable.ts";
import { turnsOf } from "../../host/bot-frame-source.ts";
import { arenaText } from "../../text/index.ts";
import { logEntries } from "./log-entries.ts";
import { ScrollPane } from "./scroll-pane.tsx";

/** Scrubbing back reaches the older ones. */
const MOST_ENTRIES = 100;
const QUOTED_LENGTH = 120;

export function Log({ runner, bot }: { runner: SessionRunner; bot: number }) {
  const words = arenaText.debugPanel;
  const { tick: shown } = useObservable(runner.frame);
  const turns = turnsOf(runner.frameSource)
    .slice(0, shown)
    .map((all) => all[bot]);
  const source = runner.sources?.[bot] ?? "";
  const entries = logEntries(turns).slice(-MOST_ENTRIES);
  const quote = (line: number) => source.split("\n")[line - 1]?.trim().slice(0, QUOTED_LENGTH);
  return (
    <ScrollPane look="log">
      <div>
        {entries.length === 0 && <small>{words.emptyLog}</small>}
        {entries.map(({ tick, text, error, isFatal, repeats }, index) => (
          <p key={index} class={error ? "error" : ""}>
            <i>{tick}</i>
            <span>
              {isFatal && <b>{arenaText.disqualified}: </b>}
              {text} {repeats > 1 && <i>{words.repeats({ count: repeats })}</i>}
              {error?.line && (
                <code>
                  {words.atLine({ line: error.line })}: {quote(error.line)}
                </code>
              )}
            </span>
          </p>
        ))}
      </div>
    </ScrollPane>
  );
}
