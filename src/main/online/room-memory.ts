/** What this device keeps between page loads: its secret, and the room that it was last in. */

import { toHex } from "@exodus/bytes/hex.js";
import * as v from "valibot";
import { GAME_IDS } from "../../games/registry.ts";
import { integer } from "../../shared/formats/schemas.ts";
import { SECRET } from "../../shared/online/relay.ts";
import { choiceSchema, ROLES, roomStateSchema } from "../../shared/online/room-messages.ts";
import { MAX_PLAYERS, MAX_SEED } from "../../shared/round.ts";
import { withLocalStorage } from "../storage/local-storage.ts";
import { ROOM_KEY, rememberedRoom } from "./remembered-room.ts";
import type { RoomMemory } from "./room-device.ts";

const SECRET_KEY = "pocket-arcade.secret";

const memorySchema = v.object({
  code: v.string(),
  self: v.string(),
  role: v.picklist(ROLES),
  people: integer(1, MAX_PLAYERS),
  state: v.nullable(roomStateSchema),
  plan: v.optional(
    v.object({
      ...choiceSchema.entries,
      game: v.picklist(GAME_IDS),
      seed: v.optional(integer(0, MAX_SEED)),
      extra: v.optional(v.record(v.string(), v.optional(v.string()))),
      carry: v.optional(v.unknown()),
    }),
  ),
  configs: v.record(v.string(), v.string()),
});

let secret: string | undefined;

/** Where storage is denied, it lasts as long as the page. */
export function deviceSecret(): string {
  const stored = withLocalStorage((storage) => storage.getItem(SECRET_KEY)) ?? "";
  if (SECRET.test(stored)) return stored;
  const made = secret ?? toHex(crypto.getRandomValues(new Uint8Array(16)));
  withLocalStorage((storage) => storage.setItem(SECRET_KEY, made));
  secret = made;
  return made;
}

export function readRoomMemory(): RoomMemory | undefined {
  const { success, output } = v.safeParse(memorySchema, rememberedRoom());
  return success ? output : undefined;
}

/** Null forgets the room with this code, and leaves any other. */
export function writeRoomMemory(code: string, memory: RoomMemory | null): void {
  const text = JSON.stringify({
    ...memory,
    roundId: memory?.state?.round?.id,
    savedAt: Date.now(),
  });
  if (memory) withLocalStorage((storage) => storage.setItem(ROOM_KEY, text));
  else if (rememberedRoom()?.code === code)
    withLocalStorage((storage) => storage.removeItem(ROOM_KEY));
}
