import "./figurines.css";
import type { Connection } from "../../main/online/room-view.ts";
import type { Emote } from "../../shared/online/room-messages.ts";

// Inlined, since many are first shown when the network has failed. Each is about 200 bytes.
const PICTURES = import.meta.glob<string>("/generated/pictures/online-*.webp", {
  eager: true,
  query: "?inline",
  import: "default",
});

export type Mood = "awake" | "asleep" | "worried";
export type Sign = Emote | "lock" | "question" | "stop" | "cloud" | "update";

const addressOf = (name: string) => PICTURES[`/generated/pictures/online-${name}.webp`];

export function moodOf(connection: Connection): Mood {
  return connection === "away" ? "asleep" : connection === "lost" ? "worried" : "awake";
}

/** A device, in its seat's colours. `--zoom` sets the size of all of these. */
export function Handheld({ seat, mood = "awake" }: { seat?: number; mood?: Mood }) {
  const owner = seat === undefined ? "watcher" : `seat-${seat}`;
  return <img class={`figurine ${mood}`} src={addressOf(`${owner}-${mood}`)} alt="" />;
}

export function Computer() {
  return <img class="figurine" src={addressOf("computer")} alt="" />;
}

export function SignPicture({ sign, label = "" }: { sign: Sign; label?: string }) {
  return <img class="sign" src={addressOf(sign)} alt={label} />;
}

export interface SceneProps {
  /** What stands between the two. Without one, they are reaching each other. */
  sign?: Sign;
  self?: Mood;
  other?: Mood;
}

/** This device and another, for those who cannot read the sentence beneath. */
export function Scene({ sign, self, other }: SceneProps) {
  return (
    <div class={sign ? "two-devices" : "two-devices reaching"}>
      <Handheld seat={1} mood={self} />
      {sign && <SignPicture sign={sign} />}
      <Handheld seat={0} mood={other} />
    </div>
  );
}
