import { settings, updateSettings } from "../../../main/storage/settings.ts";
import type { Settings } from "../../../shared/formats/settings.ts";
import { MAX_NICKNAME_LENGTH } from "../../../shared/round.ts";
import { settingsText } from "../../../shared/text/catalogue.ts";
import { playerName } from "../../../shared/text/seat-names.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { NameField } from "../../parts/name-field.tsx";

/** `player` counts the people at this device. */
export function updatePlayer(player: number, changes: Partial<Settings["players"][number]>) {
  updateSettings(({ players }) => ({
    players: players.map((one, index) => (index === player ? { ...one, ...changes } : one)),
  }));
}

interface NicknameProps {
  player: number;
  /** Theirs, where a computer sits before them. */
  seat?: number;
  /** Stands in for the seat's number. */
  prompt?: string;
}

export function NicknameField({ player, seat = player, prompt }: NicknameProps) {
  return (
    <NameField
      label={prompt ?? settingsText.nicknameOf({ player: playerName(seat) })}
      placeholder={prompt ?? playerName(seat)}
      maxLength={MAX_NICKNAME_LENGTH}
      value={useObservable(settings).players[player]?.nickname ?? ""}
      onChange={(nickname) => updatePlayer(player, { nickname })}
    />
  );
}
