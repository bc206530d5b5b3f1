/** The lobby's settings: each device's own, and the host's. */

import icons from "../../../../../generated/icons/online.json";
import { modeOf } from "../../../../games/modes.ts";
import { allowsDirect, directPeers } from "../../../../main/online/open-room.ts";
import type { Room } from "../../../../main/online/room.ts";
import type { MemberView, RoomView } from "../../../../main/online/room-view.ts";
import { ROLES } from "../../../../shared/online/room-messages.ts";
import { onlineText } from "../../../../shared/text/catalogue.ts";
import { formatList } from "../../../../shared/text/formats.ts";
import { useObservable } from "../../../hooks/use-observable.ts";
import { CrowdedWarning, useIsCrowded } from "../../../parts/crowded-warning.tsx";
import { Choice, Toggle } from "../../../parts/fields.tsx";
import { Section } from "../../../parts/page.tsx";
import { NicknameField } from "../../settings/nickname-field.tsx";
import { hasScreen, mention } from "../members.tsx";

interface OptionsProps {
  room: Room;
  view: RoomView;
}

export function DeviceOptions({ room, view, self }: OptionsProps & { self: MemberView }) {
  const { device } = onlineText;
  const empty = view.seats.filter(({ kind }) => kind === "empty");
  const isCrowded = useIsCrowded(self.seats.length);
  const most = Math.max(self.seats.length + empty.length, view.people);
  return (
    <Section title={device.title}>
      <NicknameField player={0} prompt={device.nicknames[1]} />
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
      {self.role !== "screen" && most > 1 && (
        <Count
          label={device.people}
          max={most}
          value={view.people}
          onChange={(count) => room.setPeople(count)}
        />
      )}
      {self.role !== "screen" &&
        Object.values(device.nicknames)
          .slice(1, view.people)
          .map((prompt, other) => (
            <NicknameField key={prompt} player={other + 1} prompt={prompt} />
          ))}
      {isCrowded && <CrowdedWarning />}
      <DirectSwitch view={view} />
    </Section>
  );
}

function DirectSwitch({ view }: Pick<OptionsProps, "view">) {
  const { direct } = onlineText;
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
      <small role="status">{names.length > 0 && direct.with({ names: formatList(names) })}</small>
    </div>
  );
}

export function HostOptions({ room, view }: OptionsProps) {
  const { hosting } = onlineText;
  return (
    <Section title={hosting.title}>
      <Count
        label={onlineText.seats.title}
        {...modeOf(view.choice?.game ?? "", view.choice?.mode).players}
        value={view.seats.length}
        onChange={(count) => room.setSeatCount(count)}
      />
      <Toggle
        label={hosting.lock}
        value={view.isLocked}
        onChange={(isOn) => room.setLocked(isOn)}
      />
    </Section>
  );
}

interface CountProps {
  label: string;
  min?: number;
  max: number;
  value: number;
  onChange(count: number): void;
}

function Count({ label, min = 1, max, value, onChange }: CountProps) {
  const counts = Array.from({ length: max - min + 1 }, (_, index) => String(min + index));
  return (
    <Choice
      label={label}
      choices={counts}
      names={Object.fromEntries(counts.map((count) => [count, count]))}
      value={String(value)}
      onChange={(count) => onChange(Number(count))}
    />
  );
}
