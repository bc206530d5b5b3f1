/** The built app on a free loopback port, under a sub-path, as any static host would serve it. */

import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import sirv from "sirv";
import { CONTENT_POLICY } from "../../../src/shared/content-policy.ts";

export const FOLDER = resolve(
  process.env.ARCADE_SITE ?? join(import.meta.dirname, "../../../dist"),
);
const SUB_PATH = "/some/arcade/";
const SERVING = { dev: true, etag: true };

export class Site {
  url = "";
  /** Requests for files that match are cut off, as by a lost network. */
  unreachable: RegExp | null = null;
  /** How many requests have been cut off. */
  dropped = 0;
  /** Requests for files that match are answered with status 503. */
  overloaded: RegExp | null = null;
  /** As `serve` does, for the workers. The page is left to bring its own. */
  sendsPolicy = true;
  /** Files that are no part of the app, by their path on this host. */
  readonly neighbours = new Map<string, { type: string; text: string }>();
  private sendFile = sirv(FOLDER, SERVING);

  private readonly server = createServer((request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    const file = path.slice(SUB_PATH.length);
    const neighbour = this.neighbours.get(path);
    if (neighbour) {
      response.writeHead(200, { "Content-Type": neighbour.type }).end(neighbour.text);
    } else if (!path.startsWith(SUB_PATH)) {
      response.writeHead(404).end();
    } else if (this.unreachable?.test(file)) {
      this.dropped++;
      request.socket.destroy();
    } else if (this.overloaded?.test(file)) {
      response.writeHead(503).end();
    } else {
      if (this.sendsPolicy && file.endsWith(".js")) {
        response.setHeader("Content-Security-Policy", CONTENT_POLICY);
      }
      request.url = `/${file}`;
      this.sendFile(request, response);
    }
  });

  async start(): Promise<void> {
    if (!existsSync(join(FOLDER, "sw.js"))) {
      throw new Error(`${FOLDER} holds no built site. Run "npm run build", or set ARCADE_SITE.`);
    }
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${SUB_PATH}`;
  }

  async stop(): Promise<void> {
    if (!this.server.listening) return;
    const closed = once(this.server.close(), "close");
    this.server.closeAllConnections();
    await closed;
  }

  /** Serves the build in another folder from now on, and no file of the first. */
  deploy(folder: string): void {
    this.sendFile = sirv(folder, SERVING);
  }
}
