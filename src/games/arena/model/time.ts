/** At the usual pace. A setup's `pace` multiplies it. */
export const TICKS_PER_SECOND = 5;
