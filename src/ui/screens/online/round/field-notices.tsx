/** Words over the field: in its middle while the round cannot run, and briefly at its edge otherwise. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { onlineText } from "../../../../shared/text/catalogue.ts";
import { formatList, listed } from "../../../../shared/text/formats.ts";
import { useObservable } from "../../../hooks/use-observable.ts";
import type { Layout } from "../../../layout/layout.ts";
import { Place } from "../../../layout/place.tsx";
import { Computer, Handheld, SignPicture } from "../../../parts/figurines.tsx";
import { Briefly } from "../../round/round-notice.tsx";
import { NamedBubbles } from "../emotes.tsx";
import { hasLeft, mentionSeat, ownerOf, type RoundScope } from "./round-scope.ts";
import { BugReportButton, WaysOut } from "./ways-out.tsx";

/** A change of network is mended sooner than this. */
const PATIENCE_MILLISECONDS = 4000;
/** Long enough to read. The mark on the seat's panel stays. */
const NEWS_MILLISECONDS = 3000;

export function FieldNotices({ layout, ...scope }: RoundScope & { layout: Layout }) {
  const words = onlineText.round;
  const { room, view, round } = scope;
  const { minded, desyncs } = useObservable(round.status);
  const seats = [...round.runner.config.seats.keys()];
  const withPanels = seats.map((seat) => layout.seats[seat]?.panel && ownerOf(scope, seat));
  const news = (seat: number) => {
    const name = mentionSeat(scope, seat);
    if (round.runner.localSeats.includes(seat)) return null;
    if (hasLeft(scope, seat)) {
      // The key shows it again after a pause, whose dialog covers it.
      return (
        <Notice
          key={`left ${seat} ${round.isUnderWay}`}
          picture={<Computer />}
          words={`${words.left(listed([name]))} ${words.computerPlays}`}
        />
      );
    }
    if (minded.includes(seat))
      return (
        <Notice key={`minded ${seat}`} picture={<Computer />} words={words.minded({ name })} />
      );
    if (ownerOf(scope, seat)?.connection !== "away") return null;
    return (
      <Notice
        key={`away ${seat}`}
        picture={<Handheld seat={seat} mood="asleep" />}
        words={words.away({ name })}
      />
    );
  };
  return (
    <Place at={layout.field} look="online-round">
      <NamedBubbles room={room} members={view.members.filter((one) => !withPanels.includes(one))} />
      <div class="hold-up" role="status">
        {round.isUnderWay && <HoldUp {...scope} />}
      </div>
      <div class="passing-news" role="status">
        {seats.map(news)}
        {desyncs > 0 && (
          <Notice key={desyncs} picture={<SignPicture sign="question" />} words={words.desync}>
            <BugReportButton round={round} />
          </Notice>
        )}
      </div>
    </Place>
  );
}

function Notice(props: {
  picture: ComponentChildren;
  words: string;
  children?: ComponentChildren;
}) {
  return (
    <Briefly milliseconds={props.children ? undefined : NEWS_MILLISECONDS}>
      <div class="field-notice">
        <p>
          {props.picture}
          {props.words}
        </p>
        {props.children}
      </div>
    </Briefly>
  );
}

function HoldUp(scope: RoundScope) {
  const words = onlineText.round;
  const { isCatchingUp, waitingFor } = scope.round.status.value;
  if (!scope.view.isConnected) return <Reconnecting {...scope} />;
  if (!isCatchingUp && waitingFor.length === 0) return null;
  const names = waitingFor.map((seat) => mentionSeat(scope, seat));
  return (
    <div class="field-notice">
      <p>
        <SignPicture sign={isCatchingUp ? "go" : "wait"} />
        {isCatchingUp ? words.catchingUp : words.waitingFor({ names: formatList(names) })}
      </p>
    </div>
  );
}

function Reconnecting(scope: RoundScope) {
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), PATIENCE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="field-notice">
      <p>
        <SignPicture sign="cloud" />
        {onlineText.status.reconnecting}
      </p>
      {isLong && <WaysOut {...scope} />}
    </div>
  );
}
