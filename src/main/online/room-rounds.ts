/** Sets up a room's rounds on the host, and checks and loads them on every device. */

import { type GameId, isGameId } from "../../games/registry.ts";
import type { RoundConfig } from "../../shared/formats/replay.ts";
import { packConfig, unpackConfig } from "../../shared/online/packed-config.ts";
import { downloaded, valueOrFail } from "../failure.ts";
import { prepareRound, type RoundOptions, retryConfig } from "../round/prepare-round.ts";
import { simulation } from "../simulation/client.ts";
import { newId } from "../storage/new-id.ts";
import { loadViewKit } from "../views/load-view.ts";
import type { Draft, Plan, Prepared } from "./next-round.ts";

/** What only the screens can do. */
export interface RoomHooks {
  /** Adds what the game's own parameters ask for, such as a player's map. */
  resolveOptions(
    game: GameId,
    options: RoundOptions,
    extra: NonNullable<Plan["extra"]>,
  ): Promise<RoundOptions>;
  preload(game: GameId): Promise<unknown>;
}

export async function prepareDraft(draft: Draft, hooks: RoomHooks): Promise<Prepared> {
  const { config, sources } = await configOf(draft, hooks);
  const { replay } = valueOrFail(await simulation().call((worker) => worker.rebuild(config)));
  return { id: newId(), config, sources, packed: valueOrFail(packConfig(replay)) };
}

async function configOf({ plan, rematch, seats, inputs }: Draft, hooks: RoomHooks) {
  if (rematch)
    return { ...rematch, config: { ...retryConfig(rematch.config, {}, plan.seed), seats } };
  const asked = { ...plan, seats, devices: inputs, isOnline: true };
  const options = await hooks.resolveOptions(plan.game, asked, plan.extra ?? {});
  return { config: await prepareRound(plan.game, options), sources: options.sources };
}

/** It comes from another device, so it is checked as a shared file is. */
export async function loadPacked(packed: string, hooks: RoomHooks): Promise<RoundConfig> {
  const replay = valueOrFail(unpackConfig(packed));
  const config = valueOrFail(await simulation().call((worker) => worker.loadOnline(replay)));
  const { game, setup } = config;
  if (!isGameId(game)) return config;
  const [kit] = await downloaded(Promise.all([loadViewKit(game), hooks.preload(game)]));
  // Making a view is what fetches its art.
  await downloaded(kit.createView(setup, []));
  return config;
}
