/** Real relays on loopback, and real links to them. Each ends with its test. */

import { expect, onTestFinished, vi } from "vitest";
import type { LinkStatus } from "../../src/main/online/link.ts";
import { RelayLink } from "../../src/main/online/relay-link.ts";
import { deviceId } from "../../src/server/messages.ts";
import { type ServerOptions, startServer } from "../../src/server/server.ts";
import type { Intent } from "../../src/shared/online/relay.ts";
import { CODE_ALPHABET, CODE_LENGTH, roomCodeFrom } from "../../src/shared/online/room-code.ts";

export const CODE = "ACDEFH";

/** The time limit only guards against a hang. */
export function until<Value>(check: () => Value | Promise<Value>): Promise<Value> {
  return vi.waitFor(check, { timeout: 60_000, interval: 10 });
}

export function codeNumber(number: number): string {
  const digits = Array.from({ length: CODE_LENGTH }, (_, place) => CODE_ALPHABET.length ** place);
  return roomCodeFrom(digits.map((digit) => Math.floor(number / digit)));
}

export const secretNumber = (number: number) => number.toString(16).padStart(32, "0");

export async function startRelay(options: Partial<ServerOptions> = {}) {
  const server = await startServer({
    port: 0,
    host: "127.0.0.1",
    site: (_, response) => response.writeHead(404).end(),
    ...options,
  });
  onTestFinished(server.stop);
  return { ...server, url: `http://127.0.0.1:${server.port}/` };
}

export class Device {
  readonly id: string;
  readonly link: RelayLink;
  readonly heard: { from: string; payload: unknown }[] = [];
  readonly statuses: LinkStatus[] = [];

  /** Devices with the same number have the same secret. */
  constructor(site: { url: string }, number: number, intent: Intent, code = CODE) {
    const secret = secretNumber(number);
    this.id = deviceId(code, secret);
    this.link = new RelayLink({ code, secret, intent }, site.url);
    this.link.onMessage((from, payload) => this.heard.push({ from, payload }));
    this.link.status.subscribe((status) => this.statuses.push(status));
    onTestFinished(() => this.link.close());
  }

  get payloads(): unknown[] {
    return this.heard.map(({ payload }) => payload);
  }

  /** "connected", or why it was refused. */
  get state(): string {
    const status = this.link.status.value;
    return status.name === "refused" ? status.reason : status.name;
  }

  async outcome(): Promise<string> {
    await until(() => expect(this.state).not.toBe("connecting"));
    return this.state;
  }

  becomes(state: string): Promise<void> {
    return until(() => expect(this.state).toBe(state));
  }

  /** Repeats a message until it arrives, as devices do. */
  reaches(other: Device, payload: string): Promise<void> {
    return until(() => {
      this.link.send(other.id, payload);
      expect(other.heard).toContainEqual({ from: this.id, payload });
    });
  }
}

export async function enter(...given: ConstructorParameters<typeof Device>): Promise<Device> {
  const device = new Device(...given);
  expect(await device.outcome()).toBe("connected");
  return device;
}

export function outcomeOf(...given: ConstructorParameters<typeof Device>): Promise<string> {
  return new Device(...given).outcome();
}
