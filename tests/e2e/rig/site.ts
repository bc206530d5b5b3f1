/** The built app on a free loopback port, under a sub-path, as any static host would serve it. */

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import sirv from "sirv";

const FOLDER = resolve(process.env.ARCADE_SITE ?? join(import.meta.dirname, "../../../dist"));
const SUB_PATH = "/some/arcade/";

export class Site {
  url = "";
  /** Requests for files that match are cut off, as by a lost network. */
  unreachable: RegExp | null = null;
  /** How many requests have been cut off. */
  dropped = 0;
  private readonly changed = new Map<string, string>();
  private readonly sendFile = sirv(FOLDER, { dev: true, etag: true });

  private readonly server = createServer((request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    const file = path.slice(SUB_PATH.length);
    const text = this.changed.get(file);
    if (!path.startsWith(SUB_PATH)) {
      response.writeHead(404).end();
    } else if (this.unreachable?.test(file)) {
      this.dropped++;
      request.socket.destroy();
    } else if (text !== undefined) {
      const type = file.endsWith(".js") ? "text/javascript" : "text/html";
      response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-cache" }).end(text);
    } else {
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

  /** Serves another build from now on, which can be told from the first by its page's title. */
  deploy(title: string): void {
    const edit = (file: string, pattern: RegExp, replacement: string) => {
      const text = readFileSync(join(FOLDER, file), "utf8");
      if (!pattern.test(text)) throw new Error(`${file} does not match ${pattern}`);
      this.changed.set(file, text.replace(pattern, replacement));
    };
    edit("index.html", /<title>[^<]*/, `<title>${title}`);
    edit("sw.js", /(?<=url:"index.html",revision:")\w+/, encodeURIComponent(title));
  }
}
