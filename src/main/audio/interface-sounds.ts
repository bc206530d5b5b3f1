import soundFiles from "../../../generated/audio/arcade.ts";
import { Bank } from "./bank.ts";
import { playOneShot } from "./one-shots.ts";

const bank = new Bank(soundFiles);

export function playInterfaceSound(name: keyof typeof soundFiles.index): void {
  void playOneShot(bank, name);
}
