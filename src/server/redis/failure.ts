/** Why Redis could not be used. The library's own message is never shown: it may quote the password. */

export type RedisFailure = "password" | "too-old" | "forbidden" | "tls" | "unreachable" | "other";

const SIGNS: [RegExp, RedisFailure][] = [
  [/unknown command/i, "too-old"],
  [/WRONGPASS|NOAUTH|ERR AUTH/, "password"],
  [/NOPERM/, "forbidden"],
  [/CERT|SSL|TLS|SIGNATURE/, "tls"],
  [/ECONN|ENOTFOUND|EAI_AGAIN|UNREACH|ETIMEDOUT|timeout|closed/i, "unreachable"],
];

export function redisFailureOf({ code, message }: NodeJS.ErrnoException): RedisFailure {
  return SIGNS.find(([sign]) => sign.test(code ?? message))?.[1] ?? "other";
}
