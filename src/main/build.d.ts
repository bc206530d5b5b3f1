/** A digest of the simulation's source, set by the build. Saved states are valid only within it. */
declare const SIMULATION_BUILD: string;
