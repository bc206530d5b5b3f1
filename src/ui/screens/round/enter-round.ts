/** Opens a live round from an address or from its history state. */

import { isCampaign, modeOf } from "../../../games/modes.ts";
import type { GameId } from "../../../games/registry.ts";
import { Failure } from "../../../main/failure.ts";
import type { LiveRound } from "../../../main/round/live-round.ts";
import { loadRound, resumeRound, startRound } from "../../../main/round/open-round.ts";
import { prepareRound, type RoundOptions } from "../../../main/round/prepare-round.ts";
import { renewRound } from "../../../main/round/renew-round.ts";
import { settings } from "../../../main/storage/settings.ts";
import type { Seat } from "../../../shared/formats/replay.ts";
import type { SavedRound } from "../../../shared/formats/saved-round.ts";
import { fitParty, partyOf, seatsOf } from "../../../shared/seating.ts";
import type { GameScope } from "../../game-kit.ts";
import { type Play, playAddress } from "../../routing/addresses.ts";
import { replace, visit } from "../../routing/router.ts";
import { hasUnseenScene } from "../story/unseen-scene.ts";
import { trialSlot } from "./leave-round.ts";

function seatsFor(game: GameId, { party, mode }: Play): Seat[] {
  return seatsOf(fitParty(party, modeOf(game, mode)), settings.value.players);
}

/** Opens the player's round with this id or, if there is none, starts `play`. */
export async function enterRound(scope: GameScope, id?: string, play?: Play): Promise<LiveRound> {
  const { game, kit } = scope;
  const saved = await loadRound(game, id);
  if (saved && saved.shelf !== "received") {
    if (!play) showSceneFirst(scope, saved);
    return resumeRound(game, await renewRound(game, saved));
  }
  if (!play) throw new Failure({ kind: "missing" });
  const { carry, practice } = visit.value;
  const { extra = {} } = play;
  const plain: RoundOptions = { ...play, seats: seatsFor(game, play), carry, practice };
  const roundOptions = (await kit.resolveOptions?.(plain, extra)) ?? plain;
  const { sources } = roundOptions;
  const parameters = (sources || roundOptions.map) !== undefined ? extra : undefined;
  const details = { sources, parameters, trial: trialSlot(kit) };
  return startRound(game, await prepareRound(game, roundOptions), details);
}

/** Shows the story scene before a next level that is opened from Continue. */
function showSceneFirst(scope: GameScope, { id, replay }: SavedRound): void {
  const { setup, seats, ticks } = replay;
  if (ticks > 0 || !isCampaign(scope.game, setup.mode) || !hasUnseenScene(scope, setup.level))
    return;
  replace(playAddress(scope.game, { ...setup, party: partyOf(seats) }, "story"), { round: id });
}
