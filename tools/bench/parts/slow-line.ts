/** A TCP proxy on loopback that delays both ways, and counts what the device writes. */

import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export class SlowLine {
  bytesSent = 0;
  writes = 0;
  private readonly sockets = new Set<Socket>();
  private readonly silenced = new WeakSet<Socket>();
  private readonly server = createServer({ noDelay: true }, (device) => this.connect(device));

  constructor(
    private readonly port: number,
    /** Milliseconds, each way. */
    private readonly delay: number,
  ) {}

  /** Returns its address. */
  async open(): Promise<string> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/`;
  }

  /** The open sockets carry nothing more, and neither end is told. */
  silence(): void {
    for (const socket of this.sockets) this.silenced.add(socket);
  }

  close(): void {
    for (const socket of this.sockets) socket.destroy();
    this.server.close();
  }

  private connect(device: Socket): void {
    const relay = connect({ host: "127.0.0.1", port: this.port, noDelay: true });
    device.on("data", ({ length }) => {
      this.bytesSent += length;
      this.writes++;
    });
    // A real connection spends one round trip on its handshake.
    const openAt = performance.now() + 2 * this.delay;
    this.forward(device, relay, openAt);
    this.forward(relay, device, openAt);
  }

  private forward(from: Socket, to: Socket, openAt: number): void {
    let queue: Promise<unknown> = Promise.resolve();
    const later = (act: () => void) => {
      const wait = Math.max(openAt - performance.now(), 0) + this.delay;
      const due = new Promise((resolve) => setTimeout(resolve, wait));
      queue = Promise.all([queue, due]).then(() => this.silenced.has(from) || act());
    };
    this.sockets.add(from);
    from.on("data", (data) => later(() => to.write(data)));
    from.on("close", () => later(() => to.end())).on("error", () => from.destroy());
  }
}
