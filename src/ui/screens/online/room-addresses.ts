/** What the addresses of a room ask for. */

import { existingDifficulty, resolveChoice } from "../../../games/levels.ts";
import { isForPeople } from "../../../games/modes.ts";
import { GAMES, type GameId } from "../../../games/registry.ts";
import type { Plan } from "../../../main/online/next-round.ts";
import { randomSeed } from "../../../main/round/prepare-round.ts";
import { ROLES, type Role } from "../../../shared/online/room-messages.ts";
import { MAX_PLAYERS } from "../../../shared/round.ts";
import { JOIN, parsePlay } from "../../routing/addresses.ts";

const USUAL_SEATS = 2;

export function joinAddress(code: string): string {
  return `${JOIN}/${code}`;
}

export function parseRole(parameters: URLSearchParams): Role | undefined {
  return ROLES.find((role) => role === parameters.get("as"));
}

export function modesForPeople(game: GameId): string[] {
  return Object.keys(GAMES[game].modes).filter((mode) => isForPeople(game, mode));
}

/** Mends a mode, level or difficulty that a room cannot play. */
export function playable(plan: Plan): Plan {
  const { game, seed = randomSeed() } = plan;
  const modes = modesForPeople(game);
  const name = modes.find((one) => one === plan.mode) ?? modes[0];
  const asked = { ...plan, mode: name === "usual" ? undefined : name };
  const difficulty = existingDifficulty(game, asked);
  return { ...plan, ...resolveChoice(game, asked, seed, Date.now()), difficulty };
}

export function parseHosting(game: GameId, parameters: URLSearchParams) {
  const { party, ...play } = parsePlay(game, parameters);
  const players = Number(parameters.get("players"));
  const hasPartner = party.includes("computer");
  const isCount = Number.isInteger(players) && players >= 1 && !hasPartner;
  const seatCount = isCount ? Math.min(players, MAX_PLAYERS) : USUAL_SEATS;
  return { plan: playable({ ...play, game }), seatCount, hasPartner };
}
