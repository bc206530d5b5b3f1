import { memo } from "../../../ui/parts/memo.ts";
import { SeatShape } from "../../../ui/parts/seat-shape.tsx";
import { DRIVER_LOOKS, lookOf } from "../model/looks.ts";
import type { ArenaSetup } from "../model/setup.ts";
import { nameOfTank } from "../text/tank-names.ts";
import { BotName } from "./bot-name.tsx";
import { portraitAddress } from "./portraits.ts";

export function portraitOf(setup: ArenaSetup, tank: number): string | undefined {
  return portraitAddress(lookOf(setup, tank));
}

export function DriverPortrait({ seat }: { seat: number }) {
  return <img class="driver-portrait" src={portraitAddress(DRIVER_LOOKS[seat] ?? "")} alt="" />;
}

export const Entrant = memo(({ setup, tank }: { setup: ArenaSetup; tank: number }) => (
  <span class="entrant">
    <img src={portraitOf(setup, tank)} alt="" />
    <BotName name={nameOfTank(setup, tank)} />
    {setup.players > 1 && tank < setup.players && <SeatShape seat={tank} />}
  </span>
));
