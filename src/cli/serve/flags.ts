/** The flags of `serve`, checked. */

import { addressLimitsFor, LIMITS } from "../../server/limits.ts";
import { type FlagReader, readFlags } from "../flag-reader.ts";
import { cliText } from "../text.ts";

export const DEFAULT_PORT = 3009;
const MAX_PORT = 65_535;
const MAX_PROXIES = 8;
const MAX_LIMIT = 100_000;
const STUN_SERVER = /^stun:([a-z\d.-]+|\[[a-f\d:]+\])(:[1-9]\d{0,4})?$/i;

export interface ServeFlags {
  port?: string;
  host?: boolean;
  redis?: string;
  allowOrigin?: string[];
  trustProxy?: string | true;
  stun?: string[];
  maxRooms?: string;
  maxPerAddress?: string;
}

export interface RedisAddress {
  /** The flag or variable that gave it. Errors name this, as the URL may hold a password. */
  source: string;
  url: string;
}

const text = cliText.serve;

export function readServeFlags(flags: ServeFlags, environment: NodeJS.ProcessEnv) {
  const { port = `${DEFAULT_PORT}`, maxRooms = `${LIMITS.rooms}`, trustProxy = "0" } = flags;
  const { maxPerAddress = `${LIMITS.connectionsPerAddress}` } = flags;
  return readFlags((read) => ({
    port: read.between("--port", port, 0, MAX_PORT),
    proxies: trustProxy === true ? 1 : read.between("--trust-proxy", trustProxy, 0, MAX_PROXIES),
    limits: {
      rooms: read.between("--max-rooms", maxRooms, 1, MAX_LIMIT),
      ...addressLimitsFor(read.between("--max-per-address", maxPerAddress, 1, MAX_LIMIT)),
    },
    allowedOrigins: (flags.allowOrigin ?? []).map((given) => readOrigin(read, given)),
    stunServers: (flags.stun ?? []).map((given) => readStunServer(read, given)),
    redis: readRedis(read, flags.redis, environment.REDIS_URL),
  }));
}

/** A site's whole address is taken too, since that is what an operator has at hand. */
function readOrigin(read: FlagReader, given: string): string {
  if (/^https?:\/\/[^*]+$/i.test(given) && URL.canParse(given)) return new URL(given).origin;
  read.faults.push({ subject: "--allow-origin", cause: text.notAnOrigin(given) });
  return given;
}

function readStunServer(read: FlagReader, given: string): string {
  if (!STUN_SERVER.test(given) || !URL.canParse(given.replace(":", "://"))) {
    read.faults.push({ subject: "--stun", cause: text.notStun(given) });
  }
  return given;
}

function readRedis(read: FlagReader, flag?: string, variable?: string): RedisAddress | null {
  const url = flag ?? (variable || null);
  if (url === null) return null;
  const source = flag === undefined ? "REDIS_URL" : "--redis";
  const parsed = /^rediss?:\/\//.test(url) && URL.canParse(url) ? new URL(url) : null;
  if (!parsed?.hostname || !/^\/?\d*$/.test(parsed.pathname)) {
    read.faults.push({ subject: source, cause: text.notRedis });
  }
  return { source, url };
}
