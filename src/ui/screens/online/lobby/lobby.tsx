import "./lobby.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Room } from "../../../../main/online/room.ts";
import type { RoomView } from "../../../../main/online/room-view.ts";
import { EMPTY_TALLY } from "../../../../shared/tally.ts";
import { onlineText, partyText } from "../../../../shared/text/catalogue.ts";
import { Button } from "../../../parts/button.tsx";
import { SignPicture } from "../../../parts/figurines.tsx";
import { Page, Section } from "../../../parts/page.tsx";
import { TallyTable } from "../../../parts/tally-table.tsx";
import { EmoteButtons } from "../emotes.tsx";
import { Invite, InviteDialog } from "../invite.tsx";
import { LeaveQuestion, useBackQuestion } from "../leave-question.tsx";
import { UpdateOffer } from "../update-offer.tsx";
import { ChoiceCard } from "./choice-card.tsx";
import { ChoiceDialog } from "./choice-dialog.tsx";
import { LobbyFoot } from "./lobby-foot.tsx";
import { DeviceOptions, HostOptions } from "./options.tsx";
import { Seats } from "./seats.tsx";

interface LobbyProps {
  room: Room;
  view: RoomView;
  choice: NonNullable<RoomView["choice"]>;
}

export function Lobby({ room, view, choice }: LobbyProps) {
  const [dialog, setDialog] = useState<"leave" | "invite" | "choice" | null>(null);
  const close = () => setDialog(null);
  useBackQuestion(() => setDialog("leave"));
  const self = view.members.find(({ isSelf }) => isSelf);
  const isTelevision = view.isHost && self?.role === "screen";
  const invite = (
    <div class="stack invitation">
      <Invite view={view} onEnlarge={() => setDialog("invite")} />
      <OtherBuildNote view={view} />
    </div>
  );
  return (
    <Page title={onlineText.room}>
      <div class={isTelevision ? "lobby television" : "lobby"}>
        {view.isHost && invite}
        <div class="stack">
          <Seats room={room} view={view} />
          <ChoiceCard {...{ view, choice }} onChange={() => setDialog("choice")} />
          <EmoteButtons room={room} />
          {view.tally.rounds > 0 && (
            <Section title={partyText.tally.title}>
              <TallyTable tally={view.tally} seats={view.seats.length} />
              {view.isHost && (
                <Button onPress={() => room.setTally(EMPTY_TALLY)}>{partyText.tally.reset}</Button>
              )}
            </Section>
          )}
        </div>
        <div class="lobby-options">
          {self && <DeviceOptions {...{ room, view, self }} />}
          {view.isHost && <HostOptions room={room} view={view} />}
        </div>
        {!view.isHost && invite}
      </div>
      <LobbyFoot room={room} view={view} />
      {dialog === "leave" && <LeaveQuestion room={room} onCancel={close} />}
      {dialog === "invite" && <InviteDialog view={view} onClose={close} />}
      {dialog === "choice" && view.isHost && (
        <ChoiceDialog {...{ room, view }} plan={room.plan ?? choice} onClose={close} />
      )}
    </Page>
  );
}

const reveal = (note: HTMLElement | null) => note?.scrollIntoView({ block: "nearest" });

/** It stays after the device that was turned away has gone, until someone new is in. */
function OtherBuildNote({ view }: { view: RoomView }) {
  const [seenWith, setSeenWith] = useState<number>();
  const { isOtherBuildWaiting, isHost, members } = view;
  useLayoutEffect(() => void (isOtherBuildWaiting && setSeenWith(members.length)));
  if (!isHost || seenWith !== members.length) return null;
  return (
    <div class="stack other-build" ref={reveal}>
      <p role="alert">
        <SignPicture sign="update" />
        {onlineText.update.guestDiffers}
      </p>
      <UpdateOffer />
    </div>
  );
}
