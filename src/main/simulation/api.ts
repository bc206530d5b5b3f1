/** The only part of the worker that the host may see. */
export type {
  OnlineAnswer,
  OnlineRequest,
  OnlineStatus,
  OpenedSession,
  OpenRequest,
  Save,
  Simulation,
} from "../../worker/simulation.ts";
