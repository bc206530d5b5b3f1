/**
 * What the command line prints, always in English. A cause follows the name of a file or flag on one line, so it
 * starts in lower case and has no full stop.
 */

import type { Replay, Seat } from "../shared/formats/replay.ts";
import { isExhibition } from "../shared/round.ts";
import type { Standing } from "../shared/standings.ts";
import { formatDuration } from "../shared/text/formats.ts";

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "part of its path is not a folder",
  EISDIR: "it is a folder, not a file",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  EFBIG: "the system allows no file that large",
  ENOSPC: "the disk is full",
  ENAMETOOLONG: "the name is too long for a file",
  EADDRINUSE: "another program is using it",
};

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export const cliText = {
  description: "Serves Pocket Arcade, and plays and checks its rounds without a browser.",
  help: "show this help",
  helpCommand: "show the help for a command",
  version: "show the version",
  json: "print the result as one line of JSON",
  /** By commander's own name for each. */
  headings: {
    "Usage:": "Usage:",
    "Arguments:": "Arguments:",
    "Options:": "Options:",
    "Commands:": "Commands:",
  } as Record<string, string>,

  usage: {
    unknownCommand: (name: string, commands: readonly string[]) =>
      `there is no command ${JSON.stringify(name)}; choose from ${commands.join(", ")}`,
    /** By the code of commander's error. `name` is the flag or argument that it is about. */
    mistakes: {
      "commander.unknownOption": (name) => `there is no option ${name}; see --help`,
      "commander.optionMissingArgument": (name) => `${name} needs a value`,
      "commander.missingArgument": (name) => `the ${name} is missing; see --help`,
      "commander.excessArguments": (name) => `too many arguments for ${name}; see --help`,
    } as Record<string, (name: string) => string>,
    otherMistake: "the command is not understood; see --help",
    required: "this option is required",
    notWhole: (given: string) => `${JSON.stringify(given)} is not a whole number`,
    outOfRange: (given: string, min: number, max: number) =>
      `${JSON.stringify(given)} is not a whole number from ${min} to ${max}`,
    notAChoice: (given: string, choices: readonly string[]) =>
      choices.length === 0
        ? `${JSON.stringify(given)} cannot be chosen, as there is no choice here`
        : `${JSON.stringify(given)} is not one of: ${choices.join(", ")}`,
  },

  standardInput: "standard input",
  standardOutput: "standard output",
  systemCause: (code: string) => SYSTEM_CAUSES[code] ?? `the system reports ${code}`,
  cannotRead: (cause: string) => `it cannot be read: ${cause}`,
  cannotWrite: (cause: string) => `it cannot be written: ${cause}`,
  unexpected: (message: string) => `something went wrong inside Pocket Arcade: ${message}`,

  out: {
    noName: "the file's name is empty",
    notAReplay: "it exists and is not a replay, so it is kept; give --out another name",
  },

  round: {
    heading({ game, setup: { level, mode, difficulty, players, bots }, seed }: Replay) {
      const seats = [players > 0 && counted(players, "player"), bots && counted(bots, "bot")];
      const who = seats.filter(Boolean).join(" and ");
      return `${game}${mode ? ` (${mode})` : ""}, level ${level}, ${difficulty}, ${who}, seed ${seed}`;
    },
    ending({ result, ticks, setup }: Replay, seconds: number, isContest: boolean) {
      const length = `${formatDuration(seconds)} (${counted(ticks, "tick")})`;
      if (!result) return `Unfinished after ${length}.`;
      if (isContest || isExhibition(setup)) return `Finished after ${length}.`;
      const outcome = result.outcome === "won" ? "Won" : "Lost";
      return `${outcome} after ${length} with ${counted(result.score, "point")}.`;
    },
    standing({ place, score, team, seat }: Standing & { seat: number }, holder?: Seat) {
      const notes = [
        holder?.name.trim(),
        holder?.strength,
        team !== undefined && `team ${team === 0 ? "White" : "Black"}`,
      ];
      const note = notes.filter(Boolean).join(", ");
      return `${place}. Player ${seat + 1}${note && ` (${note})`}: ${score}`;
    },
  },

  serve: {
    description: "serve the app and its relay for online play (the default command)",
    port: (initial: number) => `the port to listen on; 0 picks a free one (default: ${initial})`,
    host: "also serve to other devices on the network, and show a QR code",
    allowOrigin: "let a site at another origin use this relay; may be repeated",
    trustProxy: "take players' addresses from X-Forwarded-For, behind one proxy or this many",
    redis: "act as one relay with other processes, through Valkey or Redis (default: $REDIS_URL)",
    maxRooms: (initial: number) => `the most rooms in use on this process (default: ${initial})`,
    maxPerAddress: (initial: number) =>
      `the most connections from one address (default: ${initial})`,
    stun: "a STUN server for players who choose a direct connection; may be repeated",
    notAnOrigin: (given: string) =>
      `${JSON.stringify(given)} is not an origin, such as https://games.example.org`,
    notStun: (given: string) =>
      `${JSON.stringify(given)} is not a STUN address, such as stun:stun.example.org:3478`,
    notRedis: "it is not a Redis address, such as redis://127.0.0.1:6379",
    redisFailures: {
      unreachable: "no Valkey or Redis server answers at that address",
      password: "the server did not accept the user name and password",
      forbidden: "the server does not let that user publish",
      "too-old": "the server is too old; it must be Valkey, or Redis 7 or newer",
      tls: "no trusted TLS connection could be made to the server",
      other: "the server refused the connection, or is not Valkey or Redis",
    },
    redisLost: "Redis is out of reach. Players on this process can play on.",
    redisBack: "Redis is back.",
    notBuilt: 'the app is not built yet; run "npm run build"',
    portName: (port: number) => `port ${port}`,
    cannotListen: (cause: string) => `${cause}; choose another with --port, or --port 0 for any`,
    local: (address: string) => `Pocket Arcade is at ${address}`,
    network: (address: string) => `On your network: ${address}`,
    noNetwork: "This computer has no network address that a phone could reach.",
    needsHttps:
      "A phone on the same network can play this way, but it needs HTTPS to install the app " +
      "and play offline.",
    hostHint: "To play on a phone, add --host.",
    stop: "Press Ctrl+C to stop.",
  },

  demo: {
    description: "let the autopilot play one round",
    game: (games: readonly string[]) => `one of: ${games.join(", ")}`,
    level: "the level, from 1; one that does not exist picks a random one (required)",
    mode: "one of the game's other modes; one that is a single level needs no --level",
    players: "how many seats the computer fills, up to 4 (default: the fewest that the mode takes)",
    strengths: "in a contest, each seat's own difficulty, such as hard,easy",
    strengthCount: (given: number, players: number) =>
      `it names ${counted(given, "strength")} for ${counted(players, "seat")}`,
    upgrades: "in towers, the rank of each lasting upgrade, such as 3210000000 (default: none)",
    noUpgrades: "this game has no lasting upgrades",
    notAContest: "it applies only where players compete, as in --mode versus",
    seed: "the same seed gives the same round (default: random)",
    difficulty: (choices: readonly string[], initial: string) =>
      `one of: ${choices.join(", ")} (default: ${initial})`,
    out: "save the round's replay to this file, which must be new or a replay",
    otherLevel: (asked: number, picked: number) =>
      `There is no level ${asked}, so level ${picked} was picked at random.`,
    endless: (ticks: number) =>
      `the round was stopped undecided after ${ticks} ticks, the most that a replay can hold`,
    saved: (file: string) => `Saved the replay to ${file}`,
  },

  replay: {
    description: "re-run a replay, and check that it plays out as recorded",
    file: "a replay file, or a text file that holds a replay link; - reads standard input",
    verified: "Verified: it plays out as recorded.",
  },
};
