/** A site and its relay on one port. */

import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { Relay, type RelayOptions } from "./relay.ts";
import { answerRequest, answerUpgrade, refuseUpgrade } from "./relay-routes.ts";

/** For a request to arrive whole. Node's own limits let a silent client hold a socket for minutes. */
const REQUEST_MS = 10_000;

export interface ServerOptions extends RelayOptions {
  port: number;
  host: string;
  /** Answers all that the relay does not. */
  site: RequestListener;
}

export interface RunningServer {
  readonly port: number;
  readonly relay: Relay;
  /** It may be called again. */
  stop(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const relay = new Relay(options);
  const server = createServer({ requestTimeout: REQUEST_MS, connectionsCheckingInterval: 2000 });
  server.on("request", (request, response) => {
    if (!answerRequest(relay, request, response)) options.site(request, response);
  });
  server.on("upgrade", (request, socket, head) => {
    if (!answerUpgrade(relay, request, socket, head)) refuseUpgrade(socket, 404);
  });

  let stopping: Promise<void> | undefined;
  const stop = () => {
    stopping ??= close();
    return stopping;
  };

  async function close(): Promise<void> {
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await relay.close();
    await closed;
  }

  await once(server.listen(options.port, options.host), "listening").catch(async (error) => {
    await relay.close();
    throw error;
  });
  return { port: (server.address() as AddressInfo).port, relay, stop };
}
