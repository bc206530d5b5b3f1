/** The words of versus and teams. */

export const contestText = {
  bout: (bout: number) => `Bout ${bout}`,
  matchPoint: "Match point",
  goals: { versus: "Be the last tank", teams: "Shoot their eagle" },
  clocks: {
    walls: "Seconds to the next wall",
    forts: "Seconds until the forts fall",
    end: "Seconds left",
  },
  warnings: {
    walls: "Walls closing!",
    forts: "The forts are falling!",
    end: "The healthier eagle wins",
  },
  wins: (wins: number, needed: number) => `${wins} of ${needed} bouts`,
  hits: "Hits left",
  eagleHits: "Eagle's hits left",
  out: "Out! Mortar",
  takesBout: "Wins the bout",
  takesMatch: "Wins the match",
  draw: "Draw",
  nobodyScores: "Nobody scores",
  figures: {
    kills: "Tanks destroyed",
    deaths: "Tanks lost",
    eagleHits: "Eagle hits",
    bonuses: "Bonuses",
  },
};
