/** The input that this device supplies: its people's, its bots', and as leader the computer's. */

import { type ActionList, type Command, withoutCommands } from "../../shared/actions.ts";
import { MAX_ACTIONS_PER_TICK } from "../../shared/formats/replay.ts";
import type { Snapshot } from "../../shared/snapshot.ts";
import type { Autopilot } from "../core/definition.ts";
import type { InputAgreement } from "./input-agreement.ts";

export class LocalInput {
  private held: readonly ActionList[] = [];
  /** By track. A command waits here while the round does, so that none is lost. */
  private readonly commands = new Map<number, Command[]>();
  private commandCount = 0;
  private autopilots = new Map<number, Autopilot>();

  constructor(
    private readonly agreement: InputAgreement,
    private readonly tracks: { people: readonly number[]; bots: readonly number[] },
    private readonly createAutopilot: (track: number) => Autopilot,
  ) {}

  /** Changes whenever the people's input does. */
  get signature(): string {
    return `${this.commandCount} ${this.tracks.people.map((track) => this.held[track]).join(" ")}`;
  }

  /** One list for each track, of which only this device's are read. */
  set(lists: readonly ActionList[]): void {
    this.held = lists.map(withoutCommands);
    for (const track of [...this.tracks.people, ...this.tracks.bots]) {
      const commands = lists[track]?.filter((action) => typeof action !== "string") ?? [];
      this.commands.set(track, [...(this.commands.get(track) ?? []), ...commands]);
      this.commandCount += commands.length;
    }
  }

  /** Before `tick` is played. Only people's input is delayed: the computer acts on what it sees. */
  offer(tick: number, delay: number, snapshot: () => Snapshot): void {
    for (const track of this.tracks.people) this.offerOwn(track, tick + delay);
    for (const track of this.tracks.bots) this.offerOwn(track, tick);
    const { computerTracks } = this.agreement;
    const seen = computerTracks.length > 0 ? snapshot() : undefined;
    this.autopilots = new Map(
      computerTracks.map((track) => [
        track,
        this.autopilots.get(track) ?? this.createAutopilot(track),
      ]),
    );
    for (const [track, autopilot] of this.autopilots) {
      if (seen) this.agreement.offer(track, tick, autopilot.act(seen));
    }
  }

  /** Closes any gap before `tick`, such as a jump or a seat that has just changed hands leaves. */
  fill(tick: number): void {
    const { people, bots } = this.tracks;
    for (const track of [...people, ...bots, ...this.agreement.computerTracks])
      this.agreement.fill(track, tick);
  }

  private offerOwn(track: number, tick: number): void {
    const held = this.held[track] ?? [];
    const waiting = this.commands.get(track) ?? [];
    const commands = waiting.slice(0, MAX_ACTIONS_PER_TICK - held.length);
    if (this.agreement.offer(track, tick, [...held, ...commands]))
      waiting.splice(0, commands.length);
  }
}
