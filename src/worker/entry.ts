import { expose } from "comlink";
import { createSimulation } from "./simulation.ts";

expose(createSimulation());

// Comlink's calls hang for ever if they arrive before `expose`, so the host waits for this.
postMessage("ready");
