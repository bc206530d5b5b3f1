/** The input device with which each person here joined the party. It lasts as long as the tab. */

import * as v from "valibot";
import { integer } from "../../shared/formats/schemas.ts";
import { MAX_PLAYERS } from "../../shared/round.ts";
import { Observable } from "../observable.ts";
import { parseJson, withStorage } from "../storage/local-storage.ts";

const KEY = "pocket-arcade.claims";
const index = integer(0, MAX_PLAYERS - 1);

const claimSchema = v.variant("kind", [
  v.object({ kind: v.literal("touch") }),
  v.object({ kind: v.literal("keys"), set: index }),
  v.object({ kind: v.literal("pad"), pad: index }),
]);

export type Claim = v.InferOutput<typeof claimSchema>;

const stored = parseJson(withStorage(() => sessionStorage.getItem(KEY)) ?? "");

/** By person. Null, or a missing entry, is someone who takes whatever is free. */
export const claims = new Observable<readonly (Claim | null)[]>(
  v.parse(v.fallback(v.array(v.nullable(claimSchema)), []), stored),
);

claims.subscribe((all) => withStorage(() => sessionStorage.setItem(KEY, JSON.stringify(all))));
