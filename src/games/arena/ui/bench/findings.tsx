import { useState } from "preact/hooks";
import type { SessionRunner } from "../../../../main/round/session-runner.ts";
import { Choice } from "../../../../ui/parts/fields.tsx";
import { arenaText } from "../../text/index.ts";
import { Fields } from "./fields.tsx";
import { Log } from "./log.tsx";

const words = arenaText.bench;
const VIEWS = ["log", "fields"] as const;

interface FindingsProps {
  runner: SessionRunner;
  bot: number;
  showsBoth: boolean;
}

/** One bot's fields and log, or the one of them that is chosen. */
export function Findings({ runner, bot, showsBoth }: FindingsProps) {
  const [view, setView] = useState<(typeof VIEWS)[number]>("log");
  return (
    <div class="findings">
      {(showsBoth || view === "fields") && <Fields runner={runner} tank={bot} />}
      {(showsBoth || view === "log") && <Log runner={runner} bot={bot} />}
      {!showsBoth && (
        <Choice
          hidesLabel
          label={words.view}
          choices={VIEWS}
          names={words.views}
          value={view}
          onChange={(choice) => setView(choice)}
        />
      )}
    </div>
  );
}
