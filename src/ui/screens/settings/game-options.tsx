import { GAMES, type GameId } from "../../../games/registry.ts";
import { settings, updateSettings } from "../../../main/storage/settings.ts";
import type { GameScope } from "../../game-kit.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { Choice } from "../../parts/fields.tsx";

export function setGameOption(game: GameId, option: string, choice: string): void {
  updateSettings(({ gameOptions }) => ({
    gameOptions: { ...gameOptions, [game]: { ...gameOptions[game], [option]: choice } },
  }));
}

/** The settings that one game adds. They take effect from the next round. */
export function GameOptions({ game, kit }: GameScope) {
  const chosen = useObservable(settings).gameOptions[game];
  return (
    <>
      {Object.entries(GAMES[game].options).map(([option, { choices, initial }]) => (
        <div key={option} class="stack">
          <Choice
            label={kit.options[option]?.name ?? option}
            choices={choices}
            names={kit.options[option]?.choices ?? {}}
            value={chosen?.[option] ?? initial}
            onChange={(choice) => setGameOption(game, option, choice)}
          />
          <small>{kit.options[option]?.note}</small>
        </div>
      ))}
    </>
  );
}
