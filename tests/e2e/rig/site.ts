/** The built app on a free loopback port, under a sub-path, with its relay beside it. */

import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import type { BrowserContext } from "@playwright/test";
import sirv from "sirv";
import { refuseUpgrade } from "../../../src/server/relay-routes.ts";
import { CONTENT_POLICY } from "../../../src/shared/content-policy.ts";
import { RELAY_FOLDER } from "../../../src/shared/online/relay.ts";
import { ProxiedRelay } from "./relay.ts";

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
  /** It can be killed, started again and restarted. */
  readonly relay = new ProxiedRelay();
  /** False makes this a static host. */
  hasRelay = true;
  private readonly deviceNames = new Map<BrowserContext, string>();
  private sendFile = sirv(FOLDER, SERVING);

  private readonly server = createServer((request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    const file = path.slice(SUB_PATH.length);
    const neighbour = this.neighbours.get(path);
    if (neighbour) {
      response.writeHead(200, { "Content-Type": neighbour.type }).end(neighbour.text);
    } else if (!path.startsWith(SUB_PATH)) {
      response.writeHead(404).end();
    } else if (this.isForRelay(path)) {
      this.relay.answerRequest(`/${request.url?.slice(SUB_PATH.length)}`, request, response);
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
  }).on("upgrade", (request, socket) => {
    const { url = "" } = request;
    if (!this.isForRelay(url)) refuseUpgrade(socket, 404);
    else this.relay.answerUpgrade(`/${url.slice(SUB_PATH.length)}`, request, socket);
  });

  async start(): Promise<void> {
    if (!existsSync(join(FOLDER, "sw.js"))) {
      throw new Error(`${FOLDER} holds no built site. Run "npm run build", or set ARCADE_SITE.`);
    }
    await this.relay.start();
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${SUB_PATH}`;
  }

  async stop(): Promise<void> {
    if (!this.server.listening) return;
    const closed = once(this.server.close(), "close");
    this.server.closeAllConnections();
    await this.relay.kill();
    await closed;
  }

  /** Serves the build in another folder from now on, and no file of the first. */
  deploy(folder: string): void {
    this.sendFile = sirv(folder, SERVING);
  }

  /** Marks a profile with a cookie, by which its sockets are told from the others. */
  async recognise(profile: BrowserContext): Promise<void> {
    const value = this.deviceNames.get(profile) ?? `${this.deviceNames.size}`;
    this.deviceNames.set(profile, value);
    await profile.addCookies([{ name: "device", value, url: this.url + RELAY_FOLDER }]);
  }

  /** A profile's open socket goes dead without closing, as when Wi-Fi hands over. A new one works. */
  silenceSocketOf(profile: BrowserContext): void {
    const cookie = `device=${this.deviceNames.get(profile)}`;
    const silenced = this.relay.silence(({ headers }) => headers.cookie === cookie);
    if (silenced === 0) throw new Error("This profile has no socket to the relay.");
  }

  private isForRelay(path: string): boolean {
    return this.hasRelay && path.startsWith(SUB_PATH + RELAY_FOLDER);
  }
}
