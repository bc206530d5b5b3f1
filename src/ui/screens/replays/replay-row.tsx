import { useState } from "preact/hooks";
import editing from "../../../../generated/icons/editing.json";
import type { Listing } from "../../../main/storage/listing.ts";
import { deleteRounds, updateRound } from "../../../main/storage/rounds.ts";
import { menuText } from "../../../shared/text/catalogue.ts";
import { formatDate } from "../../../shared/text/formats.ts";
import { Button } from "../../parts/button.tsx";
import { Confirm } from "../../parts/confirm.tsx";
import { RoundMarks } from "../../parts/round-marks.tsx";
import { summaryOf } from "../../parts/round-summary.ts";
import { roundAddress } from "../../routing/addresses.ts";
import { go } from "../../routing/router.ts";
import { headlineOf, outcomeOf } from "./replay-headline.ts";

export function ReplayRow({ round }: { round: Listing }) {
  const words = menuText.replays;
  const [isDeleting, setDeleting] = useState(false);
  const { game, id, shelf, result, isPinned = false } = round;
  const outcome = outcomeOf(round);
  return (
    <div class="replay-row">
      <Button
        look={`entry ${outcome ?? ""}`}
        icon={outcome === "won" ? "trophy" : "replay"}
        onPress={() => go(roundAddress(game, "watch", id))}
      >
        <span>
          {headlineOf(round)}
          <small>
            <RoundMarks round={round} />
            {summaryOf(round)}
          </small>
          <small>{formatDate(round.savedAt)}</small>
        </span>
      </Button>
      <Button
        icon={editing.pin}
        label={words.pin}
        pressed={isPinned}
        onPress={() => updateRound(id, { isPinned: !isPinned })}
      />
      <Button icon="trash" label={words.remove} onPress={() => setDeleting(true)} />
      {!result && shelf === "played" && (
        <Button look="resume" icon="play" onPress={() => go(roundAddress(game, "continue", id))}>
          {words.playOn}
        </Button>
      )}
      {isDeleting && (
        <Confirm
          title={words.removeTitle}
          action={words.removeConfirm}
          onCancel={() => setDeleting(false)}
          onConfirm={() => deleteRounds([round])}
        />
      )}
    </div>
  );
}
