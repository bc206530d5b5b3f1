import { connectedPads } from "../../main/input/gamepads.ts";
import { claims } from "../../main/input/join.ts";
import { type OwnDevices, shareDevices } from "../../main/input/share-devices.ts";
import { useObservable } from "./use-observable.ts";

/** By person: the keys and gamepads that each of `people` steers with just now. */
export function useOwnDevices(people: number): OwnDevices[] {
  return shareDevices(people, useObservable(claims), useObservable(connectedPads));
}
