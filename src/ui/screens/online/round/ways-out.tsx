/** What a player can do when a round has gone wrong. */

import icons from "../../../../../generated/icons/online.json";
import { download } from "../../../../main/platform/files.ts";
import { onlineText } from "../../../../shared/text/catalogue.ts";
import { useAttempt } from "../../../hooks/use-attempt.ts";
import { Button } from "../../../parts/button.tsx";
import { Warning } from "../../../parts/failure.tsx";
import { roundAddress } from "../../../routing/addresses.ts";
import { replace } from "../../../routing/router.ts";
import { leaveRoomScreen } from "../leave-question.tsx";
import type { RoundScope } from "./round-scope.ts";

/** For a device that cannot reach its room. */
export function WaysOut({ room, round }: RoundScope) {
  const words = onlineText.round;
  const { attempt, cause } = useAttempt();
  const isSeated = round.runner.localSeats.length > 0;
  async function goOnAlone(): Promise<void> {
    const id = await round.save();
    room.leave();
    replace(roundAddress(round.runner.game, "continue", id));
  }
  return (
    <>
      {isSeated && (
        <Button look="resume" icon="robot" onPress={() => attempt(goOnAlone)}>
          {onlineText.onward.alone}
        </Button>
      )}
      <Button once icon={icons.leave} onPress={leaveRoomScreen}>
        {words.later}
      </Button>
      {isSeated && <small>{words.laterNote}</small>}
      <Warning cause={cause} />
    </>
  );
}

export function BugReportButton({ round }: Pick<RoundScope, "round">) {
  const { attempt, cause } = useAttempt();
  return (
    <>
      <Button icon="download" onPress={() => attempt(() => round.bugReport().then(download))}>
        {onlineText.round.bugReport}
      </Button>
      <Warning cause={cause} />
    </>
  );
}
