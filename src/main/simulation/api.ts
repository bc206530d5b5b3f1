/** The only part of the worker that the host may see. */
export type { Opened, Order, Save, Simulation } from "../../worker/simulation.ts";
