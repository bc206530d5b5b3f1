import { printable } from "../../../../cli/output.ts";
import { describeBotError } from "../../text/bot-errors.ts";
import { arenaCliText } from "../text.ts";
import type { Entrant } from "./entrants.ts";
import type { ErrorTally } from "./match-log.ts";

export function asOneLine(text: string): string {
  return printable(text.replace(/[\t\r\n]+/g, " "));
}

/** Right-aligns every column but the second, which holds names. */
export function printTable(rows: readonly (readonly (string | number)[])[]): void {
  const cells = rows.map((row) => row.map((cell) => asOneLine(String(cell))));
  const widthOf = (column: number) => Math.max(...cells.map((row) => row[column]?.length ?? 0));
  for (const row of cells) {
    const padded = row.map((cell, column) =>
      column === 1 ? cell.padEnd(widthOf(column)) : cell.padStart(widthOf(column)),
    );
    console.log(padded.join("  ").trimEnd());
  }
}

/** In the form that editors can follow: `file:line: cause`. */
export function printBotError({ file }: Entrant, tally: ErrorTally): void {
  const place = tally.line === undefined ? file : `${file}:${tally.line}`;
  const when = tally.cause === "idle" ? "" : ` ${arenaCliText.bots.when(tally.tick, tally.count)}`;
  console.log(asOneLine(`${place}: ${describeBotError(tally)}${when}`));
}

export function botErrorAsJson({ name }: Entrant, tally: ErrorTally) {
  const { tick, cause, line = null, count } = tally;
  return { tick, bot: name, cause, message: describeBotError(tally), line, count };
}
