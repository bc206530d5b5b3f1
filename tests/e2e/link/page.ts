/** Runs in the browser: a link with no room or game on top, for the specs to drive. */

import { Observable } from "../../../src/main/observable.ts";
import { withDirectConnections } from "../../../src/main/online/direct/direct-link.ts";
import { openRelayLink } from "../../../src/main/online/relay-link.ts";
import type { Admission } from "../../../src/shared/online/relay.ts";

function open(admission: Admission) {
  const relayLink = openRelayLink(admission);
  const seen = {
    heard: [] as unknown[],
    heardThroughRelay: [] as unknown[],
    /** The steps of setting up a direct connection that this device has sent. */
    steps: [] as string[],
    connections: [] as RTCPeerConnection[],
    channels: [] as RTCDataChannel[],
  };
  const network = { passesCandidates: true };

  const send = relayLink.send.bind(relayLink);
  relayLink.send = (device, payload) => {
    const { step, candidate } = payload as { step?: string; candidate?: string };
    if (step) seen.steps.push(step);
    // Keeps every connection on loopback.
    if (candidate && !(network.passesCandidates && candidate.includes(" 127.0.0.1 "))) return;
    send(device, payload);
  };
  relayLink.onMessage((_, payload) => seen.heardThroughRelay.push(payload));
  window.RTCPeerConnection = class extends RTCPeerConnection {
    override createDataChannel(label: string, options?: RTCDataChannelInit) {
      const channel = super.createDataChannel(label, options);
      seen.connections.push(this);
      seen.channels.push(channel);
      return channel;
    }
  };

  const isAllowed = new Observable(false);
  const link = withDirectConnections(relayLink, isAllowed);
  link.onMessage((_, payload) => seen.heard.push(payload));
  return { link, relayLink, isAllowed, network, ...seen };
}

Object.assign(window, { openLink: open });
