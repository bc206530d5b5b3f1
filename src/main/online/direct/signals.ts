/** What two devices say through the relay to set up a direct connection. All of it is checked. */

import * as v from "valibot";
import { integer } from "../../../shared/formats/schemas.ts";

const MAX_SDP_LENGTH = 4000;
const MAX_CANDIDATE_LENGTH = 400;

const marked = v.object({ type: v.literal("direct") });
/** The device that asks chooses `attempt`, and every later step repeats it. */
const common = { ...marked.entries, attempt: integer(0, 2 ** 32) };

/** One data channel, and no sound or picture. Candidates come apart, where they are counted. */
const sdpSchema = v.pipe(
  v.string(),
  v.maxLength(MAX_SDP_LENGTH),
  v.check((sdp) => sdp.match(/^m=\w*/gm)?.join() === "m=application"),
  v.transform((sdp) => sdp.replace(/^a=candidate:.*\r?\n?/gm, "")),
);

const signalSchema = v.variant("step", [
  /** Says only that the sender has opted in. It holds no address. */
  v.object({ ...common, step: v.literal("ask") }),
  v.object({ ...common, step: v.picklist(["offer", "answer"]), sdp: sdpSchema }),
  v.object({
    ...common,
    step: v.literal("candidate"),
    candidate: v.pipe(v.string(), v.maxLength(MAX_CANDIDATE_LENGTH)),
  }),
  v.object({ ...common, step: v.literal("end") }),
]);

export type Signal = v.InferOutput<typeof signalSchema>;

/** Whether a payload is meant for this layer, valid or not. */
export function isForDirect(payload: unknown): boolean {
  return typeof payload === "object" && v.is(marked, payload);
}

export function readSignal(payload: unknown): Signal | null {
  const read = v.safeParse(signalSchema, payload);
  return read.success ? read.output : null;
}
