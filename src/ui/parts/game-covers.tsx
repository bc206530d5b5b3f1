import "./game-covers.css";
import { GAME_IDS, type GameId } from "../../games/registry.ts";
import { labelsOf } from "../game-labels.ts";
import { coverOf } from "../load-game.ts";
import { Button } from "./button.tsx";

interface GameCoversProps {
  label: string;
  value: GameId;
  onChange(game: GameId): void;
}

/** A choice among the games, by their covers. */
export function GameCovers({ label, value, onChange }: GameCoversProps) {
  return (
    <fieldset class="game-covers" aria-label={label}>
      {GAME_IDS.map((game) => (
        <Button
          key={game}
          first={game === value}
          pressed={game === value}
          onPress={() => game !== value && onChange(game)}
        >
          <img src={coverOf(game)} alt="" />
          {labelsOf(game).title}
        </Button>
      ))}
    </fieldset>
  );
}
