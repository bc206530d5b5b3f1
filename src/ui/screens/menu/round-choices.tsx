import { hasLevels, isCampaign, modeOf, otherModes } from "../../../games/modes.ts";
import { GAMES, type GameId } from "../../../games/registry.ts";
import { usesTouch } from "../../../main/input/device.ts";
import { claims } from "../../../main/input/join.ts";
import { settings, updateSettings } from "../../../main/storage/settings.ts";
import type { LevelKey } from "../../../shared/formats/progress.ts";
import { SEATINGS } from "../../../shared/formats/settings.ts";
import { partyOfSize, peopleIn } from "../../../shared/party.ts";
import { DIFFICULTIES, type Difficulty } from "../../../shared/round.ts";
import { fitParty, withoutStrengths } from "../../../shared/seating.ts";
import { appText, menuText } from "../../../shared/text/catalogue.ts";
import type { GameScope } from "../../game-kit.ts";
import { levelPageOf } from "../../game-kit.ts";
import { labelsOf } from "../../game-labels.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { difficultyPicture, modePicture, seatingPicture } from "../../parts/choice-picture.tsx";
import { Choice } from "../../parts/fields.tsx";
import { gameAddress, pageAddress, playAddress } from "../../routing/addresses.ts";
import { go } from "../../routing/router.ts";
import { setGameOption } from "../settings/game-options.tsx";
import { hasUnseenScene } from "../story/unseen-scene.ts";
import { chosenMode } from "./level-access.ts";

/** Starts a level with the players that are chosen here. */
export function startLevel({ game, kit }: GameScope, levelKey: LevelKey): void {
  const { level } = levelKey;
  const page = levelPageOf(kit);
  if (page) {
    go(pageAddress(game, page, { level: String(level) }));
    return;
  }
  const party = fitParty(settings.value.party, modeOf(game, levelKey.mode));
  const hasScene = isCampaign(game, levelKey.mode) && hasUnseenScene({ game, kit }, level);
  const screen = hasScene ? "story" : "play";
  go(playAddress(game, { ...levelKey, party }, screen));
}

/** The usual parties. Any other is made on the party screen. */
const PRESETS = { solo: partyOfSize(1), pair: partyOfSize(2), partner: partyOfSize(2, 1) };
const PARTY_CHOICES = ["solo", "pair", "partner", "party"] as const;

export function PartyChoice({ game }: { game: GameId }) {
  const { party } = useObservable(settings);
  const touch = useObservable(usesTouch);
  const isChosen = (name: keyof typeof PRESETS) => PRESETS[name].join() === party.join();
  function choose(choice: (typeof PARTY_CHOICES)[number]): void {
    if (choice === "party") {
      go(gameAddress(game, "party"));
    } else {
      updateSettings({ party: PRESETS[choice] });
      claims.set([]);
    }
  }
  return (
    <>
      <Choice
        hidesLabel
        label={menuText.party}
        choices={PARTY_CHOICES}
        names={{
          ...menuText.parties,
          party:
            party.length > 2 ? menuText.partyOf({ seats: party.length }) : menuText.parties.party,
        }}
        icons={{ solo: "person", pair: "people", partner: "robot", party: "trophy" }}
        value={PARTY_CHOICES.find((name) => name === "party" || isChosen(name)) ?? "party"}
        onChange={choose}
      />
      {peopleIn(party) === 2 && touch && GAMES[game].faceToFace && <SeatingChoice hidesLabel />}
    </>
  );
}

export function SeatingChoice({ hidesLabel }: { hidesLabel?: boolean }) {
  return (
    <Choice
      hidesLabel={hidesLabel}
      label={menuText.seating}
      choices={SEATINGS}
      picture={seatingPicture}
      names={menuText.seatings}
      value={useObservable(settings).seating}
      onChange={(seating) => updateSettings({ seating })}
    />
  );
}

/** In a contest it sets the strength of every computer. */
export function DifficultyChoice({ game, mode }: { game: GameId; mode?: string }) {
  const choose = (difficulty: Difficulty) =>
    updateSettings(({ party }) => ({
      difficulty,
      party: modeOf(game, mode).contest ? withoutStrengths(party) : party,
    }));
  return (
    <Choice
      hidesLabel
      label={menuText.difficulty}
      choices={DIFFICULTIES}
      picture={difficultyPicture}
      names={appText.difficulties}
      value={useObservable(settings).difficulty}
      onChange={choose}
    />
  );
}

export function ModeChoice({ game, onlyWithLevels }: { game: GameId; onlyWithLevels?: boolean }) {
  const modes = otherModes(game).filter((one) => !onlyWithLevels || hasLevels(game, one));
  const mode = chosenMode(game, useObservable(settings)) ?? "usual";
  if (modes.length === 0) return null;
  const names = Object.entries(labelsOf(game).modes).map(([each, { name }]) => [each, name]);
  return (
    <Choice
      hidesLabel
      label={menuText.mode}
      choices={["usual", ...modes]}
      picture={(choice) => modePicture(game, choice)}
      names={Object.fromEntries(names)}
      value={mode}
      onChange={(choice) => setGameOption(game, "mode", choice)}
    />
  );
}
