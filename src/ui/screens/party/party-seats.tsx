import "./party-seats.css";
import { latestDevice } from "../../../main/input/device.ts";
import { type Claim, claims } from "../../../main/input/join.ts";
import { bindingFor } from "../../../main/input/keyboard.ts";
import { settings } from "../../../main/storage/settings.ts";
import type { Mode } from "../../../shared/game-info.ts";
import { type PartySeat, peopleIn } from "../../../shared/party.ts";
import { DIFFICULTIES, MAX_PLAYERS } from "../../../shared/round.ts";
import { personAt, seatsOf } from "../../../shared/seating.ts";
import type { Tally } from "../../../shared/tally.ts";
import { appText, partyText } from "../../../shared/text/catalogue.ts";
import { formatNumber } from "../../../shared/text/formats.ts";
import { playerName } from "../../../shared/text/seat-names.ts";
import { useKeyLabels } from "../../hooks/use-key-labels.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { Button } from "../../parts/button.tsx";
import { difficultyPicture } from "../../parts/choice-picture.tsx";
import { Computer, Handheld } from "../../parts/figurines.tsx";
import { Icon } from "../../parts/icon.tsx";
import { distinctNameOf } from "../../parts/round-summary.ts";
import { SeatTitle } from "../../parts/seat-title.tsx";
import { NicknameField } from "../settings/nickname-field.tsx";
import { editParty, join } from "./edit-party.ts";
import { withoutSeat } from "./line-up.ts";

const SEATS = [...Array(MAX_PLAYERS).keys()];

export function PartySeats({ mode, tally }: { mode: Mode; tally: Tally }) {
  const { party } = useObservable(settings);
  return (
    <ul class="party-seats" aria-label={partyText.seats}>
      {SEATS.map((seat) => {
        const holder = party[seat];
        return (
          <li key={seat} class={`player-${seat}`} data-holder={holder ?? "nobody"}>
            <SeatTitle seat={seat} mode={mode} />
            {holder === "person" ? (
              <PersonSeat seat={seat} />
            ) : holder ? (
              <ComputerSeat {...{ seat, holder, mode }} />
            ) : (
              <EmptySeat seat={seat} isNext={seat === party.length} />
            )}
            {holder && tally.rounds > 0 && <Points count={tally.rows[seat]?.points ?? 0} />}
            {holder && (holder !== "person" || peopleIn(party) > 1) && <Remove seat={seat} />}
          </li>
        );
      })}
    </ul>
  );
}

function PersonSeat({ seat }: { seat: number }) {
  const person = personAt(useObservable(settings).party, seat);
  const claim = useObservable(claims)[person];
  return (
    <>
      <Handheld key={JSON.stringify(claim)} seat={seat} />
      <NicknameField player={person} seat={seat} />
      <DeviceName claim={claim} />
    </>
  );
}

function DeviceName({ claim }: { claim?: Claim | null }) {
  const { keys } = useObservable(settings);
  const labelOf = useKeyLabels();
  const { devices } = partyText;
  if (!claim) return <small>{devices.any}</small>;
  const keysOf = (set: number) =>
    (["up", "left", "down", "right"] as const)
      .map((action) => labelOf(keys[bindingFor(set, action)][0] ?? ""))
      .join(" ");
  return (
    <small>
      <Icon name={({ touch: "hand", keys: "keyboard", pad: "gamepad" } as const)[claim.kind]} />
      {claim.kind === "keys" && keysOf(claim.set)}
      {claim.kind === "pad" && devices.pad({ number: claim.pad + 1 })}
      {claim.kind === "touch" && devices.touch}
    </small>
  );
}

interface ComputerSeatProps {
  seat: number;
  holder: Exclude<PartySeat, "person">;
  mode: Mode;
}

function ComputerSeat({ seat, holder, mode }: ComputerSeatProps) {
  const { difficulty, party } = useObservable(settings);
  const strength = holder === "computer" ? difficulty : holder;
  const stronger = DIFFICULTIES[DIFFICULTIES.indexOf(strength) + 1] ?? DIFFICULTIES[0];
  const name = distinctNameOf(seatsOf(party), seat);
  return (
    <>
      <Computer />
      {mode.contest ? (
        <Button
          look="strength"
          label={partyText.strength({ name, strength: appText.difficulties[strength] })}
          onPress={() => editParty((now) => ({ ...now, party: now.party.with(seat, stronger) }))}
        >
          {difficultyPicture(strength)}
          {appText.difficulties[strength]}
        </Button>
      ) : (
        <bdi>{name}</bdi>
      )}
    </>
  );
}

function Points({ count }: { count: number }) {
  return (
    <span class="seat-points">
      <Icon name="trophy" />
      <span class="visually-hidden">{partyText.tally.points}</span>
      {formatNumber(count)}
    </span>
  );
}

/** Seats fill in order, so only the next can be taken. */
function EmptySeat({ seat, isNext }: { seat: number; isNext: boolean }) {
  if (!isNext) return <Handheld seat={seat} mood="asleep" />;
  return (
    <>
      <Button
        look="join"
        control="join"
        label={partyText.joinSeat({ player: playerName(seat) })}
        onPress={() => join(latestDevice() === "touch" ? { kind: "touch" } : null)}
      >
        <Handheld seat={seat} mood="asleep" />
        {partyText.join}
      </Button>
      <Button
        icon="robot"
        label={partyText.addComputer}
        onPress={() => editParty((now) => ({ ...now, party: [...now.party, "computer"] }))}
      >
        {appText.computer}
      </Button>
    </>
  );
}

function Remove({ seat }: { seat: number }) {
  const { party, players } = useObservable(settings);
  return (
    <Button
      icon="close"
      label={partyText.remove({ name: distinctNameOf(seatsOf(party, players), seat) })}
      onPress={() => editParty((now) => withoutSeat(now, seat))}
    />
  );
}
