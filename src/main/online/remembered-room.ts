/** The room that this device was last in. A module of its own, since offline screens ask too. */

import * as v from "valibot";
import { parseJson, withLocalStorage } from "../storage/local-storage.ts";

export const ROOM_KEY = "pocket-arcade.room";
/** Milliseconds after its last change for which a room is offered again. */
const LIFETIME = 12 * 60 * 60 * 1000;

const schema = v.looseObject({
  code: v.string(),
  roundId: v.optional(v.string()),
  savedAt: v.number(),
});

export function rememberedRoom(): { code: string; roundId?: string } | undefined {
  const text = withLocalStorage((storage) => storage.getItem(ROOM_KEY));
  const { success, output } = v.safeParse(schema, parseJson(text ?? ""));
  return success && Date.now() - output.savedAt < LIFETIME ? output : undefined;
}
