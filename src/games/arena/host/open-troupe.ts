import { Supervisor } from "../model/bots/supervisor.ts";
import type { Casting, Troupe } from "../model/bots/troupe.ts";
import { WorkerLine } from "./worker-line.ts";

/** The sandbox loads on the first `play`, which rejects with a Failure if it cannot. */
export function openTroupe(casting: Casting): Troupe {
  return new Supervisor(new WorkerLine(), casting);
}
