import { DIRECTION_NAMES } from "../../../shared/actions.ts";
import { hashText } from "../../../shared/hash.ts";
import { LOG_LIMITS } from "../model/bots/limits.ts";
import { TANK_SIZE } from "../model/level.ts";
import type { ArenaSetup } from "../model/setup.ts";
import { EntityType, Status, UNIT } from "../model/snapshot.ts";
import type { GuestConfig } from "./guest/types.ts";
import { COLUMNS, ROW_LENGTH, SLOTS } from "./mailbox.ts";
import { CALLBACK_NAME, ENTRY_NAME } from "./parsing/entry-point.ts";

export function guestConfigFor(
  { names, map }: ArenaSetup,
  seed: number,
  tank: number,
): GuestConfig {
  return {
    self: tank,
    names,
    seed: hashText(`${tank} of ${seed}`),
    width: map.width,
    height: map.height,
    tankSize: TANK_SIZE,
    unit: UNIT,
    directions: DIRECTION_NAMES,
    columns: COLUMNS,
    rowLength: ROW_LENGTH,
    types: EntityType,
    statuses: Status,
    slots: SLOTS,
    longestText: LOG_LIMITS.lineLength,
    entryName: ENTRY_NAME.source,
    callbackName: CALLBACK_NAME.source,
  };
}
