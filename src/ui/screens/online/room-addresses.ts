/** What the addresses of a room ask for. */

import { existingDifficulty, resolveChoice } from "../../../games/levels.ts";
import { modeOf, modesForPeople } from "../../../games/modes.ts";
import type { GameId } from "../../../games/registry.ts";
import type { Plan } from "../../../main/online/next-round.ts";
import { randomSeed } from "../../../main/round/prepare-round.ts";
import { ROLES, type Role } from "../../../shared/online/room-messages.ts";
import { partyOfSize } from "../../../shared/party.ts";
import { fitParty } from "../../../shared/seating.ts";
import { JOIN, parsePlay } from "../../routing/addresses.ts";

const USUAL_SEATS = 2;

export function joinAddress(code: string): string {
  return `${JOIN}/${code}`;
}

export function parseRole(parameters: URLSearchParams): Role | undefined {
  return ROLES.find((role) => role === parameters.get("as"));
}

/** Mends a mode, level or difficulty that a room cannot play. */
export function playable(plan: Plan): Plan {
  const { game, seed = randomSeed() } = plan;
  const modes = modesForPeople(game);
  const name = modes.find((one) => one === plan.mode) ?? modes[0];
  const asked = { ...plan, mode: name === "usual" ? undefined : name, players: USUAL_SEATS };
  const difficulty = existingDifficulty(game, asked);
  return { ...plan, ...resolveChoice(game, asked, seed, Date.now()), difficulty };
}

export function parseHosting(game: GameId, parameters: URLSearchParams) {
  const { party, ...play } = parsePlay(game, parameters);
  const plan = playable({ ...play, game });
  const mode = modeOf(game, plan.mode);
  const isAlone = parameters.get("players") === "1" && mode.players.min === 1;
  const asked = party.length > 1 || isAlone ? party : partyOfSize(USUAL_SEATS);
  return { plan, party: fitParty(asked, mode) };
}
