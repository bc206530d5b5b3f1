import { type Listing, SCRATCH_SLOT } from "../../main/storage/listing.ts";
import { appText } from "../../shared/text/catalogue.ts";
import { Icon } from "./icon.tsx";

/** What sets a round apart from one player's real run. A narrow row cuts off its end, so this goes first. */
export function RoundMarks({ round: { seats, practice, slot } }: { round: Listing }) {
  const isTrial = slot !== undefined && slot !== SCRATCH_SLOT;
  const kind = practice ? appText.practice : isTrial && appText.trial;
  if (seats.length < 2 && !kind) return null;
  return (
    <span class="run-figures">
      {seats.length > 1 && <Icon name={seats.some((seat) => seat.computer) ? "robot" : "people"} />}
      {kind}{" "}
    </span>
  );
}
