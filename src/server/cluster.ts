/** The relay's other processes, as one of them sees them. No method fails while they are out of reach. */

import type { Applicant } from "./messages.ts";
import type { Member, RoomRecord } from "./rooms.ts";

export interface Cluster {
  readonly isReachable: boolean;
  lookUp(applicant: Applicant): Promise<RoomRecord | null>;
  /** It also ends the device's earlier connection to another process. */
  add(member: Member): void;
  remove(member: Member): void;
  send(from: Member, device: string, payload: unknown): void;
  announce(from: Member, payload: unknown): void;
  close(): Promise<void>;
}
