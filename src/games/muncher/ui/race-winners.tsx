import "./race-winners.css";
import type { ResultProps } from "../../../ui/game-kit.ts";
import { Icon } from "../../../ui/parts/icon.tsx";
import type { MuncherDetails } from "../model/snapshot.ts";
import { Sprite, spriteOfPlayer } from "./sprite.ts";

/** The cup, beside whoever ate most in the Orchard. Nothing for a maze, or for one player. */
export function raceWinners({ details: { steps, players } }: ResultProps<MuncherDetails>) {
  if (steps === null || players.length < 2) return undefined;
  const most = Math.max(...players.map(({ food }) => food));
  return (
    <div class="race-winners">
      <Icon name="trophy" />
      {players.map(
        ({ food }, player) =>
          food === most && <Sprite key={player} name={spriteOfPlayer(player, "disc-cut")} />,
      )}
    </div>
  );
}
