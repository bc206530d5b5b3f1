/** The app's addresses. Other people's links rely on them: add to them, but never change one. */

import { GAMES, type GameId, isGameId } from "../../games/registry.ts";
import { PARTY_SEATS, type Party, partyOfSize, peopleIn } from "../../shared/party.ts";
import { DIFFICULTIES, type Difficulty, MAX_PLAYERS, MAX_SEED } from "../../shared/round.ts";

export type Query = Readonly<Record<string, string | undefined>>;

export interface Play {
  /** One that does not exist picks a level at random. */
  level: number;
  party: Party;
  difficulty: Difficulty;
  mode?: string;
  seed?: number;
  /** The game's own parameters. */
  extra?: Query;
}

const GAME_PAGES = ["party", "levels", "rules", "settings", "replays", "unfinished"] as const;

export type RoundRoute =
  | { screen: "play"; game: GameId; play: Play }
  | { screen: "continue"; game: GameId; round: string };

export type Route =
  | RoundRoute
  | { screen: "home" }
  | { screen: "link"; link: string }
  | { screen: "join"; code?: string; parameters: URLSearchParams }
  | { screen: "host"; game: GameId; parameters: URLSearchParams }
  | { screen: "settings"; game?: undefined }
  | { screen: "menu" | (typeof GAME_PAGES)[number]; game: GameId }
  | { screen: "story"; game: GameId; play: Play }
  | { screen: "page"; game: GameId; page: string; query: Query }
  | { screen: "watch"; game: GameId; round: string };

export const HOME = "#/";
export const JOIN = "#/join";

export function isRound(route: Route): route is RoundRoute {
  return route.screen === "play" || route.screen === "continue";
}

/** An address that names nothing leads to the nearest screen above it. */
export function parseAddress(hash: string): Route {
  const [path = "", query] = hash.split("?");
  const [first = "", second] = path.split("/").slice(1);
  const parameters = new URLSearchParams(query);
  if (first === "settings") return { screen: "settings" };
  if (first === "replay") return { screen: "link", link: hash };
  if (first === "join") return { screen: first, code: second, parameters };
  if (!isGameId(first)) return { screen: "home" };

  if (second === "host") return { screen: second, game: first, parameters };
  if (second === "play" || second === "story") {
    return { screen: second, game: first, play: parsePlay(first, parameters) };
  }
  if (second === "continue" || second === "watch") {
    return { screen: second, game: first, round: parameters.get("round") ?? "" };
  }
  if (second && GAMES[first].pages?.includes(second)) {
    return { screen: "page", game: first, page: second, query: Object.fromEntries(parameters) };
  }
  return { screen: GAME_PAGES.find((page) => page === second) ?? "menu", game: first };
}

export function parsePlay(game: GameId, parameters: URLSearchParams): Play {
  const { modes, parameters: own } = GAMES[game];
  const defaultMode = Object.keys(modes).find((name) => modes[name]?.isDefault);
  const extra = [...parameters].filter(([name]) => own?.includes(name));
  const seed = parameters.get("seed") ?? "";
  return {
    level: Number(parameters.get("level") || 1),
    party: parseParty(parameters),
    difficulty: DIFFICULTIES.find((one) => one === parameters.get("difficulty")) ?? "normal",
    mode: parameters.get("mode") || (parameters.get("level") ? undefined : defaultMode),
    seed: /^\d{1,15}$/.test(seed) ? Number(seed) % (MAX_SEED + 1) : undefined,
    extra: extra.length > 0 ? Object.fromEntries(extra) : undefined,
  };
}

/** `seats` names each holder. Otherwise `players` counts them, and `partner` leaves one person. */
function parseParty(parameters: URLSearchParams): Party {
  const listed = parameters.get("seats")?.split(",", MAX_PLAYERS) ?? [];
  const seats = listed.flatMap((name) => PARTY_SEATS.filter((seat) => seat === name.trim()));
  if (seats.includes("person")) return seats;
  const asked = Number(parameters.get("players"));
  const count = Number.isInteger(asked) && asked > 1 && asked <= MAX_PLAYERS ? asked : 1;
  return parameters.get("partner") === "computer"
    ? partyOfSize(Math.max(count, 2), 1)
    : partyOfSize(count);
}

export function gameAddress(game: GameId, page?: (typeof GAME_PAGES)[number]): string {
  return page ? `#/${game}/${page}` : `#/${game}`;
}

/** One of the game's own pages. */
export function pageAddress(game: GameId, page: string, query: Record<string, string> = {}) {
  const search = new URLSearchParams(query).toString();
  return `#/${game}/${page}${search && "?"}${search}`;
}

export function roundAddress(game: string, screen: "continue" | "watch", round: string): string {
  return `#/${game}/${screen}?round=${round}`;
}

/** "story" shows the scene that leads into the level first, and "host" opens a room for it. */
export function playAddress(
  game: GameId,
  play: Play,
  screen: "play" | "story" | "host" = "play",
): string {
  const { level, party, difficulty, mode, seed, extra } = play;
  const query = new URLSearchParams({
    level: String(level),
    players: String(party.length),
    difficulty,
    ...(peopleIn(party) < party.length && { seats: party.join() }),
    ...(mode && { mode }),
    ...(seed !== undefined && { seed: String(seed) }),
    ...extra,
  });
  return `#/${game}/${screen}?${query}`;
}

export function gameOf(route: Route): GameId | undefined {
  return "game" in route ? route.game : undefined;
}

/** The screens above this one, from the top down. */
export function addressesAbove(route: Route): string[] {
  if (route.screen === "home") return [];
  const game = route.screen !== "menu" && gameOf(route);
  return game ? [HOME, gameAddress(game)] : [HOME];
}
