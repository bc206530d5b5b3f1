import type { Standing } from "../model/snapshot.ts";
import type { ArenaState } from "./state.ts";

type Tally = Omit<Standing, "place">;

/** By kills and then fewer deaths, with the disqualified last. */
function compare(one: Tally, other: Tally): number {
  const byConduct = Number(one.isDisqualified) - Number(other.isDisqualified);
  return byConduct || other.kills - one.kills || one.deaths - other.deaths;
}

/** Of the first `count` tanks among themselves, the best first. */
export function standingsOf({ tanks }: ArenaState, count = tanks.length): Standing[] {
  const tallies = tanks
    .slice(0, count)
    .map(({ number, kills, deaths, status }) => ({
      tank: number,
      kills,
      deaths,
      isDisqualified: status === "disqualified",
    }))
    .sort(compare);
  return tallies.map((tally) => ({
    ...tally,
    place: 1 + tallies.findIndex((other) => compare(other, tally) === 0),
  }));
}
