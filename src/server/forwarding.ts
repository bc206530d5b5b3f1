/** Passes on what a member sends. Only a recipient that is not on this process costs a trip to Redis. */

import { EVENT } from "../shared/online/relay.ts";
import type { Cluster } from "./cluster.ts";
import { isAudience, isDevice, isPayload } from "./messages.ts";
import type { Member, Rooms } from "./rooms.ts";

export function forwardMessages(sender: Member, rooms: Rooms, cluster: Cluster | undefined): void {
  const { code, socket, connection } = sender;
  let audience = new Set<string>();

  function deliver(devices: Iterable<string>, payload: unknown): void {
    for (const device of devices) {
      if (device === sender.device) continue;
      const recipient = rooms.membersOf(code).get(device);
      if (recipient) recipient.socket.emit(EVENT.message, sender.device, payload);
      else cluster?.send(sender, device, payload);
    }
  }

  socket.onAny((event: unknown, first: unknown, second: unknown) => {
    // Nothing repeats an audience, and a ping that went unanswered would look like a dead socket.
    const isKept = connection.takeVerdict() || event === EVENT.audience || event === EVENT.ping;
    if (!isKept || !connection.isOpen) return;
    if (event === EVENT.broadcast && isPayload(first)) {
      deliver(audience, first);
    } else if (event === EVENT.send && isDevice(first) && isPayload(second)) {
      deliver([first], second);
    } else if (event === EVENT.announce && isPayload(first)) {
      deliver(rooms.membersOf(code).keys(), first);
      cluster?.announce(sender, first);
    } else if (event === EVENT.audience && isAudience(first)) {
      audience = new Set(first);
    } else if (event === EVENT.ping && typeof first === "function") {
      first();
    } else {
      connection.refuse("misbehaved");
    }
  });
}
