/** What a device shows until it is in a room, and once it has been turned away. */

import { useState } from "preact/hooks";
import { rememberedRoom } from "../../../main/online/remembered-room.ts";
import type { Room } from "../../../main/online/room.ts";
import type { Entry, RoomRefusal } from "../../../main/online/room-view.ts";
import { library } from "../../../main/storage/library.ts";
import { appText, onlineText } from "../../../shared/text/catalogue.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { Button } from "../../parts/button.tsx";
import type { SceneProps, Sign } from "../../parts/figurines.tsx";
import { Icon } from "../../parts/icon.tsx";
import { JOIN, roundAddress } from "../../routing/addresses.ts";
import { replace, visit } from "../../routing/router.ts";
import { CodeForm } from "./join-page.tsx";
import { ScenePage } from "./scene-page.tsx";
import { UpdateOffer } from "./update-offer.tsx";

const SIGNS: Record<RoomRefusal, Sign> = {
  "unknown-room": "question",
  expired: "wait",
  "code-taken": "question",
  full: "stop",
  locked: "lock",
  removed: "stop",
  "too-many-attempts": "wait",
  busy: "wait",
  replaced: "here",
  misbehaved: "stop",
  "no-relay": "cloud",
  "other-build": "update",
};

type Outside = Exclude<Entry, { name: "admitted" }>;

function describe(entry: Outside): { sentence: string; scene: SceneProps } {
  const { waiting } = onlineText;
  if (entry.name === "refused") {
    const { reason } = entry;
    const other = reason === "expired" || reason === "no-relay" ? "asleep" : "awake";
    return {
      sentence: onlineText.refusals[reason],
      scene: { sign: SIGNS[reason], self: "worried", other },
    };
  }
  if (entry.name === "waiting") return { sentence: waiting.host, scene: { other: "asleep" } };
  if (!entry.hasFailed) return { sentence: waiting.connecting, scene: {} };
  return { sentence: waiting.offline, scene: { sign: "cloud", self: "worried" } };
}

export function EntryPage({ room, entry }: { room: Room; entry: Outside }) {
  const { code } = room.view.value;
  const isOpening = visit.value.route.screen === "host";
  const title = isOpening ? onlineText.room : `${onlineText.room} ${code}`;
  return (
    <ScenePage title={title} {...describe(entry)}>
      {entry.name === "refused" && <WayOnward reason={entry.reason} {...{ code, isOpening }} />}
      {(entry.name !== "connecting" || entry.hasFailed) && <GoOnAlone room={room} />}
    </ScenePage>
  );
}

function WayOnward(props: { reason: RoomRefusal; code: string; isOpening: boolean }) {
  const { onward } = onlineText;
  const { reason, code, isOpening } = props;
  const { address } = visit.value;
  const again = (words: string, room = history.state.room) => (
    <Button once look="primary" icon="retry" onPress={() => replace(address, { room })}>
      {words}
    </Button>
  );
  switch (reason) {
    case "no-relay":
      return (
        <a class="button" href="hosting.txt" target="_blank" rel="noopener">
          <Icon name="book" />
          {onward.hosting}
        </a>
      );
    case "other-build":
      return <UpdateOffer>{again(appText.failure.retry)}</UpdateOffer>;
    case "replaced":
      return again(onward.playHere);
    case "unknown-room":
    case "expired":
    case "removed":
      if (isOpening) return again(onward.newRoom, "");
      if (reason === "unknown-room") return <CodeForm typed={code} />;
      return (
        <Button look="primary" icon="pencil" onPress={() => replace(JOIN)}>
          {onward.anotherCode}
        </Button>
      );
    default:
      return again(appText.failure.retry);
  }
}

/** For a device that was in the middle of a round in this room. */
function GoOnAlone({ room }: { room: Room }) {
  const [remembered] = useState(rememberedRoom);
  const round = useObservable(library).rounds.find(({ id }) => id === remembered?.roundId);
  if (!round || round.result || remembered?.code !== room.view.value.code) return null;
  const goOn = () => {
    room.leave();
    replace(roundAddress(round.game, "continue", round.id));
  };
  return (
    <Button look="resume" icon="robot" onPress={goOn}>
      {onlineText.onward.alone}
    </Button>
  );
}
