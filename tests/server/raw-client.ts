/** A client that sends whatever a test gives it, as Socket.IO's packets in text. */

import { Manager } from "socket.io-client";
import { expect, onTestFinished } from "vitest";
import type { Intent } from "../../src/shared/online/relay.ts";
import { CODE, secretNumber, until } from "./devices.ts";

interface Options {
  code?: string;
  headers?: Record<string, string>;
}

export class RawClient {
  readonly events: [string, ...unknown[]][] = [];
  readonly engine: Manager["engine"];
  readonly closed: Promise<unknown>;
  /** The first of "welcome", a refusal's reason, and "closed". */
  readonly answer: Promise<string>;

  constructor(site: { url: string; ca?: string }, { code = CODE, headers }: Options = {}) {
    this.engine = new Manager(site.url, {
      path: "/relay/socket",
      addTrailingSlash: false,
      transports: ["websocket"],
      query: { room: code },
      extraHeaders: headers,
      ca: site.ca,
      reconnection: false,
    }).engine;
    this.closed = new Promise((resolve) => this.engine.once("close", resolve));
    this.answer = new Promise((resolve) => {
      this.engine.on("message", (packet: string) => {
        if (!packet.startsWith("2")) return;
        const event = JSON.parse(packet.slice(1));
        this.events.push(event);
        resolve(event[0] === "w" ? "welcome" : event[1]);
      });
      void this.closed.then(() => resolve("closed"));
    });
    onTestFinished(() => this.close());
  }

  get refusal(): unknown {
    return this.events.find(([name]) => name === "x")?.[1];
  }

  apply(number: number, intent: Intent, tab = `${number}`): Promise<string> {
    this.write(`0${JSON.stringify({ secret: secretNumber(number), intent, tab })}`);
    return this.answer;
  }

  write(packet: string | Uint8Array): void {
    this.engine.write(packet);
  }

  emit(...event: unknown[]): void {
    this.write(`2${JSON.stringify(event)}`);
  }

  /** Resolves once the relay has dealt with all that was sent, or has closed the connection. */
  settled(): Promise<unknown> {
    const answered = new Promise((resolve) => {
      this.engine.on("message", (packet: string) => packet === "399[]" && resolve(null));
    });
    this.write('299["p"]');
    return Promise.race([answered, this.closed]);
  }

  stopReading(): void {
    (this.engine.transport as unknown as { ws: { pause(): void } }).ws.pause();
  }

  hears(payload: unknown): Promise<void> {
    return until(() => expect(this.events).toContainEqual(["m", expect.any(String), payload]));
  }

  close(): void {
    this.engine.close();
  }
}

export async function enterRaw(
  site: { url: string; ca?: string },
  number: number,
  intent: Intent,
  options?: Options,
): Promise<RawClient> {
  const client = new RawClient(site, options);
  expect(await client.apply(number, intent)).toBe("welcome");
  return client;
}
