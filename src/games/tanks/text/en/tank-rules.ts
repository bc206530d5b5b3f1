/** Tank Battle's Rules screen. The map editor names its tiles from here too. */

const tiles = {
  brick: { name: "Brick", note: "Breaks a quarter at a time" },
  steel: { name: "Steel", note: "Never breaks" },
  water: { name: "Water", note: "Stops tanks, not shells" },
  trees: { name: "Trees", note: "Hide the tanks under them" },
  ice: { name: "Ice", note: "Tanks slide on it" },
  crates: { name: "Crates", note: "Break just as brick does" },
  nets: { name: "Nets", note: "Hide tanks, as trees do" },
  lava: { name: "Lava", note: "Stops tanks, as water does" },
  steam: { name: "Steam", note: "Hides tanks, as trees do" },
  oil: { name: "Oil", note: "Tanks slide, as on ice" },
};

export const tankRulesText = {
  goal: "The goal",
  win: { name: "Destroy them all", note: "Twenty come, or more for three and four players" },
  lose: { name: "Guard the eagle", note: "One hit ends the round, even your own" },
  terrain: "The field",
  tiles,
  enemies: "The enemy",
  carrier: { name: "Flashing tank", note: "Drops a bonus" },
  tiers: "Your tank",
  tierNotes: [
    "Where you start",
    "Faster, with faster shells",
    "Two shells at once",
    "Survives a hit",
  ],
  tier: (tier: number) => `Tier ${tier}`,
  bonuses: "Bonuses",
  tactics: "Tactics",
  cancel: { name: "Shoot shells down", note: "Opposing shells cancel" },
  ricochet: { name: "Aim for the middle", note: "A shell on a corner may glance off" },
  lend: { name: "Share lives", note: "Out of tanks? Fire to take a partner's spare" },
  versus: {
    last: { name: "Last tank standing", note: "Two hits and you are out. Win three bouts" },
    walls: { name: "The walls close in", note: "Get off the stripes, or be crushed" },
    mortar: { name: "Out? Take the mortar", note: "Steer the sight and fire, to stun a tank" },
    repair: { name: "Spare armour", note: "Survive one more hit" },
  },
  teams: {
    sides: { name: "White against Black", note: "You cannot hurt your mate or your eagle" },
    eagle: { name: "Hit their eagle three times", note: "Tanks come back. Win two bouts" },
    clock: { name: "Beat the clock", note: "The forts fall. Then the healthier eagle wins" },
    alone: { name: "One against two", note: "Alone, you get a better, tougher tank" },
  },
};
