import index from "../../../generated/audio/arcade/index.json";
import { Bank } from "./bank.ts";
import { playOneShot } from "./one-shots.ts";

const bank = new Bank(
  index,
  import.meta.glob<string>("/generated/audio/arcade/*.mp3", {
    eager: true,
    query: "?url",
    import: "default",
  }),
);

export function playInterfaceSound(name: keyof typeof index): void {
  void playOneShot(bank, name);
}
