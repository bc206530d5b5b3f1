/** The real relay behind a small reverse proxy, which can fail as servers and networks do. */

import { request as forward, type IncomingMessage, type ServerResponse } from "node:http";
import { connect } from "node:net";
import type { Duplex } from "node:stream";
import type { RelayOptions } from "../../../src/server/relay.ts";
import { refuseUpgrade } from "../../../src/server/relay-routes.ts";
import { type RunningServer, startServer } from "../../../src/server/server.ts";

const HOST = "127.0.0.1";

interface Tunnel {
  request: IncomingMessage;
  device: Duplex;
  relay: Duplex;
}

export class ProxiedRelay {
  /** For its next start. */
  options: RelayOptions = {};
  /** How many WebSockets have been asked for, whether or not they opened. */
  socketsRequested = 0;
  private server: RunningServer | undefined;
  private readonly tunnels = new Set<Tunnel>();

  /** As at `relay/counts`. Undefined while it is down. */
  get counts() {
    return this.server?.relay.report();
  }

  /** A new relay, which knows no room. */
  async start(): Promise<void> {
    this.server ??= await startServer({
      ...this.options,
      port: 0,
      host: HOST,
      site: (_, response) => response.writeHead(404).end(),
    });
  }

  /** Every socket is cut with no goodbye, and the proxy answers 502 until `start`. */
  async kill(): Promise<void> {
    const { server } = this;
    this.server = undefined;
    for (const { device, relay } of this.tunnels) {
      device.destroy();
      relay.destroy();
    }
    this.tunnels.clear();
    await server?.stop();
  }

  async restart(): Promise<void> {
    await this.kill();
    await this.start();
  }

  /** These open sockets carry nothing more either way, and neither end is told. Returns how many. */
  silence(isChosen: (request: IncomingMessage) => boolean = () => true): number {
    const chosen = [...this.tunnels].filter(({ request }) => isChosen(request));
    for (const { device, relay } of chosen) {
      device.unpipe(relay).removeAllListeners("close");
      relay.unpipe(device).removeAllListeners("close");
    }
    return chosen.length;
  }

  /** `path` is as the relay's own port would be asked. */
  answerRequest(path: string, { headers }: IncomingMessage, response: ServerResponse): void {
    if (!this.server) {
      response.writeHead(502).end();
      return;
    }
    forward({ host: HOST, port: this.server.port, path, headers, agent: false }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
    })
      .on("error", () => response.destroy())
      .end();
  }

  answerUpgrade(path: string, request: IncomingMessage, device: Duplex): void {
    this.socketsRequested++;
    if (!this.server) {
      refuseUpgrade(device, 502);
      return;
    }
    const relay = connect({ host: HOST, port: this.server.port, noDelay: true });
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}`);
    relay.write([`GET ${path} HTTP/1.1`, ...headers, "", ""].join("\r\n"));
    const tunnel = { request, device, relay };
    this.tunnels.add(tunnel);
    for (const [from, to] of [
      [device, relay],
      [relay, device],
    ] as const) {
      from.on("error", () => from.destroy()).pipe(to);
      from.on("close", () => {
        to.end(() => to.destroy());
        this.tunnels.delete(tunnel);
      });
    }
  }
}
