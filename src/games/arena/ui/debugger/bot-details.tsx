import { useState } from "preact/hooks";
import type { SessionRunner } from "../../../../main/round/session-runner.ts";
import { Choice } from "../../../../ui/parts/fields.tsx";
import { arenaText } from "../../text/index.ts";
import { Fields } from "./fields.tsx";
import { Log } from "./log.tsx";

const VIEWS = ["log", "fields"] as const;

interface BotDetailsProps {
  runner: SessionRunner;
  bot: number;
  showsBoth: boolean;
}

export function BotDetails({ runner, bot, showsBoth }: BotDetailsProps) {
  const words = arenaText.debugPanel;
  const [view, setView] = useState<(typeof VIEWS)[number]>("log");
  return (
    <div class="bot-details">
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
