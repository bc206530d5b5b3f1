/** The lobby's settings: each device's own, and the host's. */

import icons from "../../../../../generated/icons/online.json";
import { allowsDirect, directPeers } from "../../../../main/online/open-room.ts";
import type { Room } from "../../../../main/online/room.ts";
import type { MemberView, RoomView } from "../../../../main/online/room-view.ts";
import { ROLES } from "../../../../shared/online/room-messages.ts";
import { MAX_PLAYERS } from "../../../../shared/round.ts";
import { onlineText } from "../../../../shared/text/catalogue.ts";
import { useObservable } from "../../../hooks/use-observable.ts";
import { Choice, Toggle } from "../../../parts/fields.tsx";
import { Section } from "../../../parts/page.tsx";
import { NicknameField } from "../../settings/nickname-field.tsx";
import { hasScreen, mention } from "../members.tsx";

const { device, direct, hosting, seats } = onlineText;
const SEAT_COUNTS = Array.from({ length: MAX_PLAYERS }, (_, index) => String(index + 1));

interface OptionsProps {
  room: Room;
  view: RoomView;
}

export function DeviceOptions({ room, view, self }: OptionsProps & { self: MemberView }) {
  const isPair = self.seats.length > 1;
  const hasRoom = self.seats.length > 0 && view.seats.some(({ kind }) => kind === "empty");
  return (
    <Section title={device.title}>
      <NicknameField player={0} prompt={device.nicknames[0]} />
      <Choice
        hidesLabel
        label={device.title}
        choices={ROLES}
        names={device.roles}
        icons={{ player: icons.phone, controller: "gamepad", screen: icons.screen }}
        value={self.role}
        onChange={(role) => room.setRole(role)}
      />
      <small>{hasScreen(view) ? device.roleNotes[self.role] : device.noScreen}</small>
      {(isPair || hasRoom) && (
        <Toggle
          label={device.pair}
          value={isPair}
          onChange={(isOn) => room.setPeople(isOn ? 2 : 1)}
        />
      )}
      {isPair && <NicknameField player={1} prompt={device.nicknames[1]} />}
      <DirectSwitch view={view} />
    </Section>
  );
}

function DirectSwitch({ view }: Pick<OptionsProps, "view">) {
  const peers = useObservable(directPeers);
  const names = view.members.filter(({ id }) => peers.includes(id)).map(mention);
  return (
    <div class="direct-switch">
      <Toggle
        label={direct.allow}
        value={useObservable(allowsDirect)}
        onChange={(isOn) => allowsDirect.set(isOn)}
      />
      <small>{direct.note}</small>
      <small role="status">{names.length > 0 && direct.with(names)}</small>
    </div>
  );
}

export function HostOptions({ room, view }: OptionsProps) {
  return (
    <Section title={hosting.title}>
      <Choice
        label={seats.title}
        choices={SEAT_COUNTS}
        names={Object.fromEntries(SEAT_COUNTS.map((count) => [count, count]))}
        value={String(view.seats.length)}
        onChange={(count) => room.setSeatCount(Number(count))}
      />
      <Toggle
        label={hosting.lock}
        value={view.isLocked}
        onChange={(isOn) => room.setLocked(isOn)}
      />
    </Section>
  );
}
