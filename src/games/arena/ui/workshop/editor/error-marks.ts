/** Marks the line of a bot's syntax error, or of its error in the latest match. */

import { type Diagnostic, linter } from "@codemirror/lint";
import type { Extension, Text } from "@codemirror/state";
import { checkSource } from "../../../host/check-source.ts";
import { latestErrorOf } from "../../../host/latest-errors.ts";
import type { BotError } from "../../../model/bots/bot-runner.ts";
import { describeBotError } from "../../../text/bot-errors.ts";

/** Long enough not to flag a line that is still being typed. */
const PAUSE_MILLISECONDS = 900;

/** Null if the sandbox cannot load. Running the bot reports that failure. */
export function syntaxErrorOf(source: string): Promise<BotError | null> {
  return checkSource(source).catch(() => null);
}

export function markErrors(onError: (error: BotError | null) => void): Extension {
  return linter(
    async (view) => {
      const { doc } = view.state;
      const source = doc.toString();
      const error = latestErrorOf(source) ?? (await syntaxErrorOf(source));
      if (view.state.doc === doc) onError(error);
      return error?.line ? [markOf(doc, error.line, describeBotError(error))] : [];
    },
    // No tooltip: the message is shown under the editor, where no finger covers it.
    { delay: PAUSE_MILLISECONDS, tooltipFilter: () => [] },
  );
}

function markOf(doc: Text, line: number, message: string): Diagnostic {
  const { from, to, text } = doc.line(Math.min(line, doc.lines));
  return { from: from + Math.max(text.search(/\S/), 0), to, severity: "error", message };
}
