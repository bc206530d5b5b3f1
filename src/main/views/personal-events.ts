import type { Frame } from "../../shared/snapshot.ts";
import type { ViewKit } from "./view.ts";

/** The frame without the personal one-shots of seats that are played elsewhere. */
export function withOwnEvents(
  frame: Frame,
  { personal }: Pick<ViewKit, "personal">,
  localSeats: readonly number[],
): Frame {
  if (!personal) return frame;
  const events = frame.events.filter(
    (event) =>
      event.kind !== "one-shot" ||
      !personal.includes(event.name) ||
      localSeats.includes(event.player ?? -1),
  );
  return { ...frame, events };
}
