/** Measures online play. Naming parts, as in `tsx tools/bench/online.ts relay`, runs only those. */

import { measureInBrowsers } from "./parts/online-browsers.ts";
import { measureRollbacks, measureWaiting } from "./parts/online-simulated.ts";
import { measureRelayLoad } from "./parts/relay-load.ts";

const PARTS = {
  browsers: measureInBrowsers,
  waiting: measureWaiting,
  rollback: measureRollbacks,
  relay: measureRelayLoad,
};

const asked = process.argv.slice(2);
for (const [name, measure] of Object.entries(PARTS)) {
  if (asked.length === 0 || asked.includes(name)) await measure();
}
