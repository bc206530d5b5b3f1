/** What a seat is called when nobody has named it. Seats count from 0. */

import { appText } from "./catalogue.ts";

export const playerName = (seat: number) => appText.player({ number: seat + 1 });

export const computerName = (seat: number) => appText.numberedComputer({ number: seat + 1 });
