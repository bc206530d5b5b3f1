import { settings, updateSettings } from "../../../main/storage/settings.ts";
import { GAMES } from "../../../shared/games/registry.ts";
import type { GameScope } from "../../games/game-kit.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { Choice } from "../../parts/fields.tsx";

/** The settings that one game adds. They take effect from the next round. */
export function GameOptions({ game, kit }: GameScope) {
  const chosen = useObservable(settings).gameOptions[game];
  const choose = (option: string, choice: string) =>
    updateSettings(({ gameOptions }) => ({
      gameOptions: { ...gameOptions, [game]: { ...gameOptions[game], [option]: choice } },
    }));
  return (
    <>
      {Object.entries(GAMES[game].options).map(([option, { choices, initial }]) => (
        <div key={option} class="stack">
          <Choice
            label={kit.options[option]?.name ?? option}
            choices={choices}
            names={kit.options[option]?.choices ?? {}}
            value={chosen?.[option] ?? initial}
            onChange={(choice) => choose(option, choice)}
          />
          <small>{kit.options[option]?.note}</small>
        </div>
      ))}
    </>
  );
}
