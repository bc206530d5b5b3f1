import "./continue-row.css";
import { useEffect } from "preact/hooks";
import { isContest } from "../../games/modes.ts";
import type { Listing } from "../../main/storage/listing.ts";
import { appText } from "../../shared/text/catalogue.ts";
import { formatDate, formatNumber } from "../../shared/text/formats.ts";
import { roundAddress } from "../routing/addresses.ts";
import { go } from "../routing/router.ts";
import { Button } from "./button.tsx";
import { Icon, type IconName } from "./icon.tsx";
import { undoable } from "./notices.tsx";
import { RoundMarks } from "./round-marks.tsx";
import { summaryParts, titleOf } from "./round-summary.ts";

async function archive(listing: Listing): Promise<void> {
  const rounds = await import("../../main/storage/rounds.ts");
  const round = await rounds.findRound(listing.id);
  await rounds.archiveRound(listing.id);
  if (!round) return;
  undoable.set({
    message: appText.wasPutAway({ title: titleOf(listing) }),
    undo: () => rounds.restoreRound(round),
  });
}

interface ContinueRowProps {
  round: Listing;
  showsDate?: boolean;
  /** In place of the round's summary. */
  note?: string;
}

export function ContinueRow({ round, showsDate, note }: ContinueRowProps) {
  const { game, id, setup, status, savedAt } = round;
  useEffect(() => {
    if (status) return;
    // The row is only plainer without one, so a failure needs no message.
    import("../../main/round/recover.ts").then(({ addStatus }) => addStatus(id)).catch(() => {});
  }, [status]);
  return (
    <div class="row">
      <Button
        look="entry resume"
        icon="play"
        onPress={() => go(roundAddress(game, "continue", id))}
      >
        <span>
          <span class="title">
            {appText.continue} · <span>{titleOf(round)}</span>
          </span>
          <small>
            <RoundMarks round={round} />
            <Figures icon="heart" label={appText.lives} values={status?.lives} />
            <Figures
              icon="star"
              label={appText.score}
              values={status?.scores}
              areRivals={isContest(game, setup)}
            />
            {note ?? <Summary round={round} />}
          </small>
          {showsDate && <small>{formatDate(savedAt)}</small>}
        </span>
      </Button>
      <Button icon="close" label={appText.putAway} onPress={() => archive(round)} />
    </div>
  );
}

interface FiguresProps {
  icon: IconName;
  label: string;
  values?: number[];
  areRivals?: boolean;
}

/** One figure for each player. Nothing if all are zero. */
function Figures({ icon, label, values, areRivals }: FiguresProps) {
  if (!values?.some((value) => value > 0)) return null;
  const separator = areRivals ? "\u00a0: " : "\u00a0+ ";
  return (
    <span class="run-figures">
      <Icon name={icon} />
      <span class="visually-hidden">{label} </span>
      {values.map((value, seat) => [seat > 0 && separator, formatNumber(value)])}{" "}
    </span>
  );
}

function Summary({ round }: { round: Listing }) {
  const [facts, names] = summaryParts(round);
  const hasNickname = round.seats.some(({ name }) => name);
  return (
    <>
      {facts}
      {names && <span class={hasNickname ? undefined : "default-names"}> · {names}</span>}
    </>
  );
}
