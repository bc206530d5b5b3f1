import { isCampaign, modeOf, otherModes } from "../../../games/modes.ts";
import { GAMES, type GameId } from "../../../games/registry.ts";
import { usesTouch } from "../../../main/input/device.ts";
import { settings, updateSettings } from "../../../main/storage/settings.ts";
import type { LevelKey } from "../../../shared/formats/progress.ts";
import { SEATINGS } from "../../../shared/formats/settings.ts";
import { fitParty, partyOfSize } from "../../../shared/party.ts";
import { appText, menuText } from "../../../shared/text/catalogue.ts";
import type { GameScope } from "../../game-kit.ts";
import { levelPageOf } from "../../game-kit.ts";
import { labelsOf } from "../../game-labels.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { Choice } from "../../parts/fields.tsx";
import { pageAddress, playAddress } from "../../routing/addresses.ts";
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
  const screen = hasUnseenScene({ game, kit }, level) ? "story" : "play";
  go(playAddress(game, { ...levelKey, party }, screen));
}

const PARTIES = { solo: partyOfSize(1), pair: partyOfSize(2), partner: partyOfSize(2, 1) };

export function PartyChoice({ game }: { game: GameId }) {
  const chosen = useObservable(settings).party;
  const party = chosen.length === 1 ? "solo" : chosen.includes("computer") ? "partner" : "pair";
  const touch = useObservable(usesTouch);
  const { faceToFace } = GAMES[game];
  return (
    <>
      <Choice
        hidesLabel
        label={menuText.party}
        choices={["solo", "pair", "partner"] as const}
        names={menuText.parties}
        icons={{ solo: "person", pair: "people", partner: "robot" }}
        value={party}
        onChange={(choice) => updateSettings({ party: PARTIES[choice] })}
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

export function DifficultyChoice({ game }: { game: GameId }) {
  return (
    <Choice
      hidesLabel
      label={menuText.difficulty}
      choices={modeOf(game).difficulties}
      names={appText.difficulties}
      value={useObservable(settings).difficulty}
      onChange={(difficulty) => updateSettings({ difficulty })}
    />
  );
}

export function ModeChoice({ game, onlyCampaigns }: { game: GameId; onlyCampaigns?: boolean }) {
  const modes = otherModes(game).filter((one) => !onlyCampaigns || isCampaign(game, one));
  const mode = chosenMode(game, useObservable(settings)) ?? "usual";
  if (modes.length === 0) return null;
  const names = Object.entries(labelsOf(game).modes).map(([each, { name }]) => [each, name]);
  return (
    <Choice
      hidesLabel
      label={menuText.mode}
      choices={["usual", ...modes]}
      names={Object.fromEntries(names)}
      value={mode}
      onChange={(choice) => setGameOption(game, "mode", choice)}
    />
  );
}
