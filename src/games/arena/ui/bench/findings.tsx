import { useState } from "preact/hooks";
import type { Projector } from "../../../../main/round/projector.ts";
import { Choice } from "../../../../ui/parts/fields.tsx";
import { arenaText } from "../../text/index.ts";
import { Fields } from "./fields.tsx";
import { Log } from "./log.tsx";

const words = arenaText.bench;
const VIEWS = ["log", "fields"] as const;

interface FindingsProps {
  projector: Projector;
  bot: number;
  showsBoth: boolean;
}

/** One bot's fields and log, or the one of them that is chosen. */
export function Findings({ projector, bot, showsBoth }: FindingsProps) {
  const [view, setView] = useState<(typeof VIEWS)[number]>("log");
  return (
    <div class="findings">
      {(showsBoth || view === "fields") && <Fields projector={projector} tank={bot} />}
      {(showsBoth || view === "log") && <Log projector={projector} bot={bot} />}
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
