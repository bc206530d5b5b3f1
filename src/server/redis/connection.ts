/**
 * Keeps a connection to Redis. While there is none, every call here does nothing, and nothing is
 * queued. Socket.IO's adapter is given this in place of the library's clients: it awaits no
 * subscription, so one that failed would end the process.
 */

import { setTimeout as delay } from "node:timers/promises";
import { createClient } from "redis";

const PING_EVERY_MS = 1000;
/** A server that has hung, or whose network has gone, closes no socket. */
const ANSWER_MS = 3000;
const RETRY_MS = 500;

type Listener = (message: Buffer, channel: Buffer) => void;
type Client = ReturnType<typeof newClient>;
interface Clients {
  commands: Client;
  subscriber: Client;
}

export class RedisConnection {
  private readonly channels = new Map<string, Listener>();
  private readonly watchers: ((isUp: boolean) => void)[] = [];
  private readonly closing = new AbortController();
  /** The library can lose a subscription that overlaps the same channel's last one. */
  private subscribing: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly url: string,
    private clients: Clients | undefined,
  ) {
    // It ends by being aborted.
    this.keepUp().catch(() => undefined);
  }

  /** Rejects if the server cannot be used now. */
  static async open(url: string): Promise<RedisConnection> {
    return new RedisConnection(url, await connect(url));
  }

  get isUp(): boolean {
    return this.clients?.commands.isReady === true;
  }

  onChange(watcher: (isUp: boolean) => void): void {
    this.watchers.push(watcher);
  }

  /** Undefined if it fails. */
  async run<Answer>(command: (client: Client) => Promise<Answer>): Promise<Answer | undefined> {
    const client = this.clients?.commands;
    return client?.isReady ? command(client).catch(() => undefined) : undefined;
  }

  sPublish(channel: string, message: string): Promise<unknown> {
    return this.run((client) => client.sPublish(channel, message));
  }

  sSubscribe(channel: string, listener: Listener): void {
    this.channels.set(channel, listener);
    this.inTurn((client) => client.sSubscribe(channel, listener, true));
  }

  sUnsubscribe(channel: string): void {
    this.channels.delete(channel);
    this.inTurn((client) => client.sUnsubscribe(channel));
  }

  /** Lets what has been sent finish first. */
  async close(): Promise<void> {
    this.closing.abort();
    await this.answers();
    this.disconnect();
  }

  private inTurn(change: (subscriber: Client) => Promise<unknown>): void {
    const subscriber = this.clients?.subscriber;
    if (!subscriber) return;
    this.subscribing = this.subscribing.then(() => change(subscriber)).catch(() => undefined);
  }

  private async keepUp(): Promise<void> {
    const { signal } = this.closing;
    for (;;) {
      while (await this.answers()) await delay(PING_EVERY_MS, null, { signal });
      signal.throwIfAborted();
      this.disconnect();
      for (const watcher of this.watchers) watcher(false);
      while (!this.clients) {
        await delay(RETRY_MS, null, { signal });
        this.clients = await connect(this.url).catch(() => undefined);
      }
      if (signal.aborted) return this.disconnect();
      const wanted = [...this.channels];
      this.inTurn((client) =>
        Promise.all(
          wanted.map(([channel, listener]) => client.sSubscribe(channel, listener, true)),
        ),
      );
      await inTime(this.subscribing).catch(() => undefined);
      for (const watcher of this.watchers) watcher(true);
    }
  }

  private async answers(): Promise<boolean> {
    if (!this.clients) return false;
    const { commands, subscriber } = this.clients;
    return inTime(Promise.all([commands.ping(), subscriber.ping()])).then(
      () => true,
      () => false,
    );
  }

  private disconnect(): void {
    if (this.clients) destroy(this.clients);
    this.clients = undefined;
    // A subscription on a client that has closed never settles.
    this.subscribing = Promise.resolve();
  }
}

function newClient(url: string) {
  const client = createClient({
    url,
    socket: { reconnectStrategy: false, connectTimeout: ANSWER_MS },
    // The pings stand in for a timer on every command.
    commandOptions: { timeout: undefined },
    maintNotifications: "disabled",
  });
  // Each error also rejects a command.
  return client.on("error", () => undefined);
}

async function connect(url: string): Promise<Clients> {
  const clients = { commands: newClient(url), subscriber: newClient(url) };
  try {
    await inTime(Promise.all([clients.commands.connect(), clients.subscriber.connect()]));
    // This fails on a server older than Redis 7, or for a user who may not publish.
    await inTime(clients.commands.sPublish("pocket-arcade", ""));
    return clients;
  } catch (error) {
    destroy(clients);
    throw error;
  }
}

function destroy({ commands, subscriber }: Clients): void {
  for (const client of [commands, subscriber]) if (client.isOpen) client.destroy();
}

function inTime<Value>(work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("timeout")), ANSWER_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
