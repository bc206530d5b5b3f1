import type { GameId } from "../../../games/registry.ts";
import { claims } from "../../../main/input/join.ts";
import { peopleIn } from "../../../shared/party.ts";
import type { Tally } from "../../../shared/tally.ts";
import { partyText } from "../../../shared/text/catalogue.ts";
import { Button } from "../../parts/button.tsx";
import { CrowdedWarning, useIsCrowded } from "../../parts/crowded-warning.tsx";
import { type Play, playAddress } from "../../routing/addresses.ts";
import { go } from "../../routing/router.ts";
import { editParty } from "./edit-party.ts";
import { isOwnDevice, withOwnDevicesFirst } from "./line-up.ts";

/** Offers phones as controllers, and says so when the party does not fit this screen. */
export function TouchRoom({ game, play, tally }: { game: GameId; play: Play; tally: Tally }) {
  const isCrowded = useIsCrowded(peopleIn(play.party));
  function openRoom(): void {
    editParty(withOwnDevicesFirst);
    // Keys and gamepads stay with this screen, and so does a phone's own player.
    const people = claims.value.filter(isOwnDevice).length + Number(isCrowded);
    const address = playAddress(game, play, "host") + (people > 0 ? "" : "&as=screen");
    go(address, { party: { tally, people } });
  }
  if (peopleIn(play.party) < 2) return null;
  return (
    <>
      {isCrowded && <CrowdedWarning />}
      <Button icon="gamepad" onPress={openRoom}>
        {partyText.usePhones}
      </Button>
    </>
  );
}
