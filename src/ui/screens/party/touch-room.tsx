import type { GameId } from "../../../games/registry.ts";
import { usesTouch } from "../../../main/input/device.ts";
import { claims } from "../../../main/input/join.ts";
import { peopleIn } from "../../../shared/party.ts";
import { partyText } from "../../../shared/text/catalogue.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { touchPlayersThatFit } from "../../layout/layout.ts";
import { Button } from "../../parts/button.tsx";
import { Icon } from "../../parts/icon.tsx";
import { type Play, playAddress } from "../../routing/addresses.ts";
import { go } from "../../routing/router.ts";

/** Offers phones as controllers, and says so when the party does not fit this screen. */
export function TouchRoom({ game, play }: { game: GameId; play: Play }) {
  const claimed = useObservable(claims).slice(0, peopleIn(play.party));
  const onDevices = claimed.filter((claim) => claim && claim.kind !== "touch").length;
  const onTouch = useObservable(usesTouch) ? peopleIn(play.party) - onDevices : 0;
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
