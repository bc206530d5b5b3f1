/** Checks the outside of what a device sends. What a payload means is for the devices to check. */

import { createHash } from "node:crypto";
import * as v from "valibot";
import { nestsDeeperThan } from "../shared/formats/file.ts";
import {
  DEVICE_ID,
  INTENTS,
  type Intent,
  MAX_MEMBERS,
  MAX_PAYLOAD_BYTES,
  SECRET,
} from "../shared/online/relay.ts";
import { isRoomCode } from "../shared/online/room-code.ts";

/** Socket.IO's encoder is recursive, and a payload within the size limit could overflow its stack. */
export const MAX_NESTING = 12;
const DEVICE_ID_LENGTH = 12;

const deviceSchema = v.pipe(v.string(), v.regex(DEVICE_ID));
const audienceSchema = v.pipe(v.array(deviceSchema), v.maxLength(MAX_MEMBERS));
const handshakeSchema = v.object({
  query: v.object({ room: v.pipe(v.string(), v.check(isRoomCode)) }),
  auth: v.object({
    secret: v.pipe(v.string(), v.regex(SECRET)),
    intent: v.picklist(INTENTS),
    tab: v.pipe(v.string(), v.maxLength(32)),
  }),
});

export interface Applicant {
  code: string;
  device: string;
  intent: Intent;
  tab: string;
}

export function readHandshake(handshake: unknown): Applicant | null {
  const read = v.safeParse(handshakeSchema, handshake);
  if (!read.success) return null;
  const code = read.output.query.room;
  const { secret, intent, tab } = read.output.auth;
  return { code, device: deviceId(code, secret), intent, tab };
}

/** The same in every process and after a restart, and different in each room. */
export function deviceId(code: string, secret: string): string {
  const hash = createHash("sha256").update(`${code}:${secret}`);
  return hash.digest("base64url").slice(0, DEVICE_ID_LENGTH);
}

export const isDevice = (value: unknown) => v.is(deviceSchema, value);
export const isAudience = (value: unknown) => v.is(audienceSchema, value);

export function isPayload(value: unknown): boolean {
  if (nestsDeeperThan(MAX_NESTING, value)) return false;
  // A missing payload has no JSON, and nor has the function that stands for an acknowledgement.
  const json: string | undefined = JSON.stringify(value);
  return json !== undefined && Buffer.byteLength(json) <= MAX_PAYLOAD_BYTES;
}
