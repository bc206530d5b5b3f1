/** Finds what is wrong with a bot, in the sandbox's own words, and marks its line. */

import { type Diagnostic, linter } from "@codemirror/lint";
import type { Extension, Text } from "@codemirror/state";
import { checkSource } from "../../../host/check-source.ts";
import { latestErrorOf } from "../../../host/latest-errors.ts";
import type { BotError } from "../../../model/bots/troupe.ts";
import { botText } from "../../../text/index.ts";

/** Long enough that a line being typed is not called wrong. */
const PAUSE_MILLISECONDS = 900;

/** A sandbox that cannot load finds nothing here. Running the bot then says why. */
export function syntaxErrorOf(source: string): Promise<BotError | null> {
  return checkSource(source).catch(() => null);
}

export function markFaults(onFault: (fault: BotError | null) => void): Extension {
  return linter(
    async (view) => {
      const { doc } = view.state;
      const source = doc.toString();
      const fault = latestErrorOf(source) ?? (await syntaxErrorOf(source));
      if (view.state.doc === doc) onFault(fault);
      return fault?.line ? [markOf(doc, fault.line, botText.error(fault))] : [];
    },
    // The words stand under the editor, where no finger covers them.
    { delay: PAUSE_MILLISECONDS, tooltipFilter: () => [] },
  );
}

function markOf(doc: Text, line: number, message: string): Diagnostic {
  const { from, to, text } = doc.line(Math.min(line, doc.lines));
  return { from: from + Math.max(text.search(/\S/), 0), to, severity: "error", message };
}
