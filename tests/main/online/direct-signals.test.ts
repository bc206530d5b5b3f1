import fc from "fast-check";
import { expect, test } from "vitest";
import { readSignal } from "../../../src/main/online/direct/signals.ts";

const CHANNEL = "v=0\r\nm=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\n";
const offer = (sdp: string) => readSignal({ type: "direct", attempt: 1, step: "offer", sdp });

test("an offer holds one data channel, and loses any candidates", () => {
  expect(offer(`${CHANNEL}a=candidate:1 1 udp 1 192.0.2.1 9 typ host\r\n`)).toMatchObject({
    sdp: CHANNEL,
  });
});

test.each([
  ["sound", `${CHANNEL}m=audio 9\r\n`],
  ["two channels", CHANNEL + CHANNEL],
  ["no channel", "v=0\r\n"],
  ["too much text", CHANNEL + "a".repeat(4000)],
])("an offer with %s is refused", (_, sdp) => {
  expect(offer(sdp)).toBeNull();
});

test("whatever arrives is refused, or read with only its known fields", () => {
  const step = fc.constantFrom("ask", "offer", "answer", "candidate", "end", "other");
  const field = fc.oneof(fc.jsonValue(), fc.nat(), fc.constant(CHANNEL));
  const near = fc.record({
    type: fc.constant("direct"),
    step,
    attempt: field,
    sdp: field,
    candidate: field,
    extra: field,
  });
  const property = fc.property(fc.oneof(fc.jsonValue(), near), (payload) => {
    const signal = readSignal(payload);
    if (signal) expect(signal).toMatchObject({ attempt: expect.any(Number) });
    expect(signal ?? {}).not.toHaveProperty("extra");
  });
  fc.assert(property, { seed: 16, numRuns: 2000 });
});
