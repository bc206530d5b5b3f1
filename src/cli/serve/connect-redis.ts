import { RedisCluster } from "../../server/redis/cluster.ts";
import { RedisConnection } from "../../server/redis/connection.ts";
import { redisFailureOf } from "../../server/redis/failure.ts";
import type { RelayOptions } from "../../server/relay.ts";
import { CliError } from "../cli-error.ts";
import { cliText } from "../text.ts";
import type { RedisAddress } from "./flags.ts";

const text = cliText.serve;

/** A server that cannot be used at the start is an error. One that is lost later is waited for. */
export async function connectRedis({
  source,
  url,
}: RedisAddress): Promise<RelayOptions["joinCluster"]> {
  const redis = await RedisConnection.open(url).catch((error) => {
    throw CliError.about(source, text.redisFailures[redisFailureOf(error)]);
  });
  redis.onChange((isUp) => console.error(isUp ? text.redisBack : text.redisLost));
  return (...parts) => new RedisCluster(redis, ...parts);
}
