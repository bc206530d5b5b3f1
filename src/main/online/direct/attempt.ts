/** One WebRTC connection to one device, from the offer to its end. */

import { Channel, type ChannelEvents } from "./channel.ts";
import type { Signal } from "./signals.ts";

const MAX_CANDIDATES = 32;

interface Options extends ChannelEvents {
  id: number;
  stunServers: readonly string[];
  signal(signal: Signal): void;
}

export class Attempt {
  readonly channel: Channel;
  private readonly connection: RTCPeerConnection;
  private candidates = 0;

  constructor(private readonly options: Options) {
    const iceServers = options.stunServers.map((urls) => ({ urls }));
    this.connection = new RTCPeerConnection({ iceServers });
    this.channel = new Channel(
      this.connection.createDataChannel("packets", {
        negotiated: true,
        id: 0,
        ordered: false,
        maxRetransmits: 0,
      }),
      options,
    );
    this.connection.ondatachannel = () => options.onMisbehaved();
    this.connection.onicecandidate = ({ candidate: found }) => {
      if (!found?.candidate) return;
      const { candidate } = found;
      options.signal({ type: "direct", attempt: options.id, step: "candidate", candidate });
    };
  }

  get id(): number {
    return this.options.id;
  }

  /** Takes the other device's next step. One that the browser refuses ends the attempt. */
  receive(signal: Signal): void {
    this.follow(signal).catch(() => this.isClosed || this.options.onDead());
  }

  close(): void {
    this.connection.onicecandidate = null;
    this.connection.close();
    this.channel.close();
  }

  private get isClosed(): boolean {
    return this.connection.signalingState === "closed";
  }

  private async follow(signal: Signal): Promise<void> {
    const { connection } = this;
    if (signal.step === "ask") {
      await this.describe("offer");
    } else if (signal.step === "offer") {
      await connection.setRemoteDescription({ type: "offer", sdp: signal.sdp });
      await this.describe("answer");
    } else if (signal.step === "answer" && connection.signalingState === "have-local-offer") {
      await connection.setRemoteDescription({ type: "answer", sdp: signal.sdp });
    } else if (signal.step === "candidate" && this.candidates++ < MAX_CANDIDATES) {
      // Another candidate may still work.
      const candidate = { candidate: signal.candidate, sdpMLineIndex: 0 };
      await connection.addIceCandidate(candidate).catch(() => undefined);
    }
  }

  private async describe(step: "offer" | "answer"): Promise<void> {
    await this.connection.setLocalDescription();
    const sdp = this.connection.localDescription?.sdp;
    if (sdp && !this.isClosed) this.options.signal({ type: "direct", attempt: this.id, step, sdp });
  }
}
