import "./seats.css";
import { useState } from "preact/hooks";
import icons from "../../../../../generated/icons/online.json";
import { modeOf } from "../../../../games/modes.ts";
import { isAbsent } from "../../../../main/online/describe-room.ts";
import type { Room } from "../../../../main/online/room.ts";
import type { MemberView, RoomView, SeatView } from "../../../../main/online/room-view.ts";
import { appText, onlineText, partyText } from "../../../../shared/text/catalogue.ts";
import { playerName } from "../../../../shared/text/seat-names.ts";
import { Button } from "../../../parts/button.tsx";
import { Confirm } from "../../../parts/confirm.tsx";
import { Computer, Handheld, moodOf } from "../../../parts/figurines.tsx";
import { type AnyIcon, Icon } from "../../../parts/icon.tsx";
import { SeatTitle } from "../../../parts/seat-title.tsx";
import { Bubble } from "../emotes.tsx";
import { ConnectionMark, mention, nameOfMember, wantsSeat } from "../members.tsx";

interface RoomProps {
  room: Room;
  view: RoomView;
}

export function Seats({ room, view }: RoomProps) {
  const words = onlineText.seats;
  const watchers = view.members.filter(({ seats }) => seats.length === 0);
  const mode = modeOf(view.choice?.game ?? "", view.choice?.mode);
  return (
    <>
      <ul class="seats" aria-label={words.title}>
        {view.seats.map((seat, index) => (
          <li key={index} data-holder={seat.kind} class={`room-seat player-${index}`}>
            <SeatTitle seat={index} mode={mode} />
            <Seat {...{ room, view, seat, index }} />
          </li>
        ))}
      </ul>
      {view.isHost && view.seats.length < mode.players.max && (
        <Button
          look={view.nextInLine ? "primary" : ""}
          icon="plus"
          onPress={() => room.setSeatCount(view.seats.length + 1)}
        >
          {view.nextInLine ? words.addFor({ name: mention(view.nextInLine) }) : words.add}
        </Button>
      )}
      {view.isHost && mode.contest === "teams" && view.seats.length > 2 && (
        <Button icon="retry" onPress={() => room.changeSides()}>
          {partyText.changeSides}
        </Button>
      )}
      {watchers.length > 0 && (
        <ul class="watchers" aria-label={words.unseated}>
          {watchers.map((member) => (
            <li key={member.id}>
              <Handheld mood={moodOf(member.connection)} />
              <Bubble {...{ room, member }} />
              <span>
                <bdi>{nameOfMember(member)}</bdi>
                <Facts member={member} note={wantsSeat(member) ? words.inLine : words.watching} />
              </span>
              {view.isHost && <Remove {...{ room, member }} />}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function Seat({ room, view, seat, index }: RoomProps & { seat: SeatView; index: number }) {
  const words = onlineText.seats;
  if (seat.kind === "person") {
    const { member, name } = seat;
    return (
      <>
        <Handheld key={member.id} seat={index} mood={moodOf(member.connection)} />
        {member.seats[0] === index && <Bubble {...{ room, member }} />}
        <bdi>{name.trim() || playerName(index)}</bdi>
        <Facts member={member} />
        {view.isHost && view.nextInLine && isAbsent(member) && (
          <Button look="pass-seat" onPress={() => room.passSeat(index)}>
            {words.passTo({ name: mention(view.nextInLine) })}
          </Button>
        )}
        {view.isHost && <Remove {...{ room, member }} />}
      </>
    );
  }
  if (seat.kind === "computer") {
    return (
      <>
        <Computer />
        <bdi>{appText.computer}</bdi>
        {view.isHost && (
          <Button icon="close" label={words.free} onPress={() => room.setSeat(index, null)} />
        )}
      </>
    );
  }
  return (
    <>
      <Handheld seat={index} mood="asleep" />
      {view.isHost ? (
        <Button
          icon="robot"
          label={words.toComputer}
          onPress={() => room.setSeat(index, "computer")}
        >
          {appText.computer}
        </Button>
      ) : (
        <bdi>{words.empty}</bdi>
      )}
    </>
  );
}

function Facts({ member, note }: { member: MemberView; note?: string }) {
  const words = onlineText.seats;
  const { connection, roundTrip, isSelf, isHost, role } = member;
  const state = isAbsent(member)
    ? onlineText.connections[connection]
    : (note ?? (roundTrip !== null && onlineText.roundTrip({ milliseconds: roundTrip })));
  return (
    <small class="member-facts">
      <ConnectionMark connection={connection} />
      {isHost && <Badge icon={icons.crown} label={words.host} />}
      {role === "controller" && <Badge icon="gamepad" label={onlineText.device.roles.controller} />}
      {[isSelf && words.you, state].filter(Boolean).join(" · ")}
    </small>
  );
}

function Badge({ icon, label }: { icon: AnyIcon; label: string }) {
  return (
    <span class="badge" role="img" aria-label={label} title={label}>
      <Icon name={icon} />
    </span>
  );
}

function Remove({ room, member }: { room: Room; member: MemberView }) {
  const words = onlineText.seats;
  const [isAsking, setAsking] = useState(false);
  if (member.isSelf) return null;
  const name = mention(member);
  const remove = () => {
    setAsking(false);
    room.remove(member.id);
  };
  return (
    <>
      <Button icon="close" label={words.remove({ name })} onPress={() => setAsking(true)} />
      {isAsking && (
        <Confirm
          title={words.removeTitle({ name })}
          note={words.removeNote}
          action={words.removeConfirm}
          onConfirm={remove}
          onCancel={() => setAsking(false)}
        />
      )}
    </>
  );
}
