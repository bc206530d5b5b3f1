import { usesTouch } from "../../../main/input/touch-screen.ts";
import { settings, updateSettings } from "../../../main/storage/settings.ts";
import { PARTIES, SEATINGS } from "../../../shared/formats/settings.ts";
import { GAMES, type GameId } from "../../../shared/games/registry.ts";
import { DIFFICULTIES } from "../../../shared/round.ts";
import { appText, menuText } from "../../../shared/text/catalogue.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { Choice } from "../../parts/fields.tsx";
import { playAddress } from "../../routing/addresses.ts";
import { go } from "../../routing/router.ts";

/** Starts a level with the players and difficulty that are chosen here. */
export function playLevel(game: GameId, level: number): void {
  const { party, difficulty } = settings.value;
  go(playAddress(game, { level, party, difficulty }));
}

export function PartyChoice({ game }: { game: GameId }) {
  const { party } = useObservable(settings);
  const touch = useObservable(usesTouch);
  const { computerPartner, faceToFace } = GAMES[game];
  return (
    <>
      <Choice
        hidesLabel
        label={menuText.party}
        choices={PARTIES.filter((choice) => choice !== "partner" || computerPartner)}
        names={menuText.parties}
        icons={{ solo: "person", pair: "people", partner: "robot" }}
        value={party}
        onChange={(choice) => updateSettings({ party: choice })}
      />
      {party === "pair" && touch && faceToFace && <SeatingChoice hidesLabel />}
    </>
  );
}

export function SeatingChoice({ hidesLabel }: { hidesLabel?: boolean }) {
  return (
    <Choice
      hidesLabel={hidesLabel}
      label={menuText.seating}
      choices={SEATINGS}
      names={menuText.seatings}
      value={useObservable(settings).seating}
      onChange={(seating) => updateSettings({ seating })}
    />
  );
}

export function DifficultyChoice() {
  return (
    <Choice
      hidesLabel
      label={menuText.difficulty}
      choices={DIFFICULTIES}
      names={appText.difficulties}
      value={useObservable(settings).difficulty}
      onChange={(difficulty) => updateSettings({ difficulty })}
    />
  );
}
