/** The source of the code that runs inside QuickJS, each file wrapped as one expression. */

import underscore from "underscore/underscore-umd-min.js?raw";
import logging from "./guest/console.js?raw";
import format from "./guest/format.js?raw";
import inspect from "./guest/inspect.js?raw";
import runtime from "./guest/runtime.js?raw";
import sensors from "./guest/sensors.js?raw";
import steering from "./guest/steering.js?raw";
import tank from "./guest/tank.js?raw";
import type { GuestConfig } from "./guest/types.ts";
import { ROWS_AT } from "./mailbox.ts";

function expression(file: string): string {
  return `(${file.replace("export default", "")})`;
}

const PARTS = Object.entries({ sensors, steering, tank, logging, format })
  .map(([name, file]) => `${name}: ${expression(file)}`)
  .join();

/** A function of the mailbox's buffer and the host's two calls. */
export function runtimeCode(config: GuestConfig): string {
  return `(cells, print, loadUnderscore) => ${expression(runtime)}(
    { ${PARTS} }, ${JSON.stringify(config)}, { cells, rowsAt: ${ROWS_AT} }, { print, loadUnderscore })`;
}

export const INSPECTOR_CODE = `${expression(inspect)}(${expression(format)}())`;

export const UNDERSCORE_CODE = `((module, exports) => {${underscore}
  return module.exports;
})({}, {})`;
