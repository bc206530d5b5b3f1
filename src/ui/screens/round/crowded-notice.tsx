import type { LiveRound } from "../../../main/round/live-round.ts";
import { partyOf } from "../../../shared/seating.ts";
import { roundText } from "../../../shared/text/catalogue.ts";
import { Button } from "../../parts/button.tsx";
import { playAddress } from "../../routing/addresses.ts";
import { replace } from "../../routing/router.ts";

/** For a round with more touch players than the screen fits. The round stays under Continue. */
export function CrowdedNotice({ round: { runner, saver } }: { round: LiveRound }) {
  const { level, mode, difficulty } = runner.config.setup;
  const party = partyOf(runner.config.seats);
  const play = { level, mode, difficulty, party, extra: saver.details.parameters };
  const room = `${playAddress(runner.game, play, "host")}&as=screen`;
  return (
    <>
      <p>{roundText.crowded.note}</p>
      <Button first look="primary" onPress={() => replace(room)}>
        {roundText.crowded.usePhones}
      </Button>
      <small>{roundText.crowded.otherWays}</small>
    </>
  );
}
