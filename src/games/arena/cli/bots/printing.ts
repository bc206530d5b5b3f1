/** Prints what bots said and did, one line for each thing. */

import { printable } from "../../../../cli/output.ts";
import { arenaCliText, botText } from "../../text/index.ts";
import type { Entrant } from "./entrants.ts";
import type { Mishap } from "./journal.ts";

export function asOneLine(text: string): string {
  return printable(text.replace(/[\t\r\n]+/g, " "));
}

/** The first column holds places and the second names. The rest are set to the right. */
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
export function printMishap({ file }: Entrant, mishap: Mishap): void {
  const place = mishap.line === undefined ? file : `${file}:${mishap.line}`;
  const when =
    mishap.cause === "idle" ? "" : ` ${arenaCliText.bots.when(mishap.tick, mishap.count)}`;
  console.log(asOneLine(`${place}: ${botText.error(mishap)}${when}`));
}

export function mishapAsJson({ name }: Entrant, mishap: Mishap) {
  const { tick, cause, line = null, count } = mishap;
  return { tick, bot: name, cause, message: botText.error(mishap), line, count };
}
