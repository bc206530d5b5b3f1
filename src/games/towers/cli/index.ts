import type { GameCommands } from "../../../cli/game-commands.ts";
import { MAX_RANK, PERKS, readRanks, writeRanks } from "../model/perks.ts";

export default {
  readUpgrades(read, perks) {
    if (writeRanks(readRanks(perks)) !== perks) {
      const expected = `a digit from 0 to ${MAX_RANK} for each of: ${PERKS.join(", ")}`;
      read.faults.push({
        subject: "--upgrades",
        cause: `${JSON.stringify(perks)} is not ${expected}`,
      });
    }
    return { perks };
  },
} satisfies GameCommands;
