import type { GameId } from "../../../games/registry.ts";
import { usesTouch } from "../../../main/input/device.ts";
import { peopleIn } from "../../../shared/party.ts";
import { partyText } from "../../../shared/text/catalogue.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { useOwnDevices } from "../../hooks/use-own-devices.ts";
import { touchPlayersThatFit } from "../../layout/layout.ts";
import { Button } from "../../parts/button.tsx";
import { Icon } from "../../parts/icon.tsx";
import { type Play, playAddress } from "../../routing/addresses.ts";
import { go } from "../../routing/router.ts";

/** Offers phones as controllers, and says so when the party does not fit this screen. */
export function TouchRoom({ game, play }: { game: GameId; play: Play }) {
  const devices = useOwnDevices(peopleIn(play.party));
  const onTouch = useObservable(usesTouch) ? devices.filter((own) => own.wantsTouch).length : 0;
  const fits = touchPlayersThatFit({ width: innerWidth, height: innerHeight });
  const isCrowded = onTouch > fits;
  // A phone keeps its seat. A larger screen only shows the game.
  const address = playAddress(game, play, "host") + (isCrowded ? "" : "&as=screen");
  if (peopleIn(play.party) < 2) return null;
  return (
    <>
      {isCrowded && (
        <p class="warning" role="status">
          <Icon name="warning" />
          {partyText.tooSmall(fits)}
        </p>
      )}
      <Button icon="gamepad" onPress={() => go(address)}>
        {partyText.usePhones}
      </Button>
    </>
  );
}
