/** The text of the code that runs inside a bot's engine, each piece as one expression. */

import underscore from "underscore/underscore-umd-min.js?raw";
import brief from "./guest/brief.js?raw";
import inspect from "./guest/inspect.js?raw";
import senses from "./guest/senses.js?raw";
import speech from "./guest/speech.js?raw";
import steering from "./guest/steering.js?raw";
import tank from "./guest/tank.js?raw";
import type { Facts } from "./guest/types.ts";
import world from "./guest/world.js?raw";
import { ROWS_AT } from "./mailbox.ts";

function expression(file: string): string {
  return `(${file.replace("export default", "")})`;
}

const PARTS = Object.entries({ senses, steering, tank, speech, brief })
  .map(([name, file]) => `${name}: ${expression(file)}`)
  .join();

/** A function of the mailbox's buffer and the host's two calls. */
export function worldCode(facts: Facts): string {
  return `(cells, print, loadUnderscore) => ${expression(world)}(
    { ${PARTS} }, ${JSON.stringify(facts)}, { cells, rowsAt: ${ROWS_AT} }, { print, loadUnderscore })`;
}

export const INSPECTOR_CODE = `${expression(inspect)}(${expression(brief)}())`;

export const UNDERSCORE_CODE = `((module, exports) => {${underscore}
  return module.exports;
})({}, {})`;
