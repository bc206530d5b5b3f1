import soundFiles from "../../../../generated/audio/online.ts";
import { Bank } from "../../../main/audio/bank.ts";
import { playOneShot } from "../../../main/audio/one-shots.ts";
import type { Room } from "../../../main/online/room.ts";

const bank = new Bank(soundFiles);

/** Sounds each picture message and each arrival. Returns the function that stops it. */
export function playRoomSounds(room: Room): () => void {
  bank.preloadEffects();
  let count = room.view.value.members.length;
  const stopEmotes = room.onEmote((_, emote) => void playOneShot(bank, emote));
  const stopArrivals = room.view.subscribe(({ members }) => {
    if (members.length > count) void playOneShot(bank, "arrive");
    count = members.length;
  });
  return () => {
    stopEmotes();
    stopArrivals();
  };
}
