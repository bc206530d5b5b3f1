/** Where the host picks the game, its mode, its difficulty and its level. */

import "./choice-dialog.css";
import { useState } from "preact/hooks";
import { numberedLevels } from "../../../../games/levels.ts";
import {
  difficultiesOf,
  hasLevels,
  hasOneLevel,
  isCampaign,
  modeOf,
  modesForPeople,
} from "../../../../games/modes.ts";
import type { GameId } from "../../../../games/registry.ts";
import { downloaded } from "../../../../main/failure.ts";
import type { Plan } from "../../../../main/online/next-round.ts";
import type { Room } from "../../../../main/online/room.ts";
import type { RoomView } from "../../../../main/online/room-view.ts";
import { library } from "../../../../main/storage/library.ts";
import { settings } from "../../../../main/storage/settings.ts";
import { appText, menuText, onlineText } from "../../../../shared/text/catalogue.ts";
import { labelsOf } from "../../../game-labels.ts";
import { useObservable } from "../../../hooks/use-observable.ts";
import { useTask } from "../../../hooks/use-task.ts";
import { loadKit } from "../../../load-game.ts";
import { Button } from "../../../parts/button.tsx";
import { difficultyPicture, modePicture } from "../../../parts/choice-picture.tsx";
import { Dialog } from "../../../parts/dialog.tsx";
import { Warning } from "../../../parts/failure.tsx";
import { Choice } from "../../../parts/fields.tsx";
import { GameCovers } from "../../../parts/game-covers.tsx";
import { distinctNameOf } from "../../../parts/round-summary.ts";
import { levelsOf, nextLevelToPlay, openLevels } from "../../menu/level-access.ts";
import { LevelCard } from "../../menu/level-card.tsx";
import { playable } from "../room-addresses.ts";

interface ChoiceDialogProps {
  room: Room;
  view: RoomView;
  plan: Plan;
  onClose(): void;
}

export function ChoiceDialog({ room, view, plan: initial, onClose }: ChoiceDialogProps) {
  const words = onlineText.choice;
  // Kept here, because a change to `extra` alone does not change the room's view.
  const [plan, setPlan] = useState(initial);
  const { game, level, difficulty } = plan;
  // A mode of own maps is only browsed until one of them is picked.
  const [browsed, browse] = useState<string>();
  const mode = browsed ?? plan.mode;
  const { progress } = useObservable(library);
  const modes = modesForPeople(game).filter(
    (one) => one === mode || openLevels(game, progress, one).length > 0,
  );
  const difficulties = difficultiesOf(game, { mode, players: view.seats.length });

  function apply(changed: Plan): void {
    setPlan(changed);
    room.choose(changed);
  }
  /** Nothing is carried into a round that is picked here. */
  function choose(changes: Partial<Plan>): void {
    browse(undefined);
    apply(playable({ ...plan, seed: undefined, carry: undefined, ...changes }));
  }
  function chooseGame(other: GameId): void {
    const next = nextLevelToPlay(
      other,
      { ...settings.value, party: ["person", "person"] },
      library.value,
    );
    choose({ game: other, mode: next.mode, level: next.level, extra: undefined });
  }
  function chooseMode(other: string): void {
    if (modeOf(game, other).levels.kind === "custom") {
      browse(other);
      return;
    }
    const kept = isCampaign(game, other) && isCampaign(game, plan.mode) ? level : 1;
    const open = openLevels(game, progress, other);
    const isClosed = numberedLevels(game, other).needsWin && !open.includes(kept);
    choose({ mode: other, level: isClosed ? (open.at(-1) ?? kept) : kept, extra: undefined });
  }

  return (
    <Dialog title={words.title} look="choice-dialog" hasCloseButton onClose={onClose}>
      <GameCovers label={words.game} value={game} onChange={chooseGame} />
      <div class="round-options">
        {modes.length > 1 && (
          <Choice
            hidesLabel
            label={menuText.mode}
            choices={modes}
            picture={(one) => modePicture(game, one)}
            names={Object.fromEntries(
              modes.map((one) => [one, labelsOf(game).modes[one]?.name ?? one]),
            )}
            value={mode ?? "usual"}
            onChange={chooseMode}
          />
        )}
        {difficulties.length > 1 && (
          <Choice
            hidesLabel
            label={menuText.difficulty}
            choices={difficulties}
            picture={difficultyPicture}
            names={appText.difficulties}
            value={difficulty}
            onChange={(other) => apply({ ...plan, difficulty: other })}
          />
        )}
      </div>
      {!hasOneLevel(game, mode) && (
        <Levels key={`${game} ${mode}`} plan={{ ...plan, mode }} {...{ view, choose, onClose }} />
      )}
      {!hasLevels(game, mode) && (
        <Button look="primary" icon="check" onPress={onClose}>
          {words.done}
        </Button>
      )}
    </Dialog>
  );
}

interface LevelsProps extends Omit<ChoiceDialogProps, "room"> {
  choose(changes: Partial<Plan>): void;
}

function Levels({ view, plan, choose, onClose }: LevelsProps) {
  const { game, mode, difficulty, extra = {} } = plan;
  const { progress } = useObservable(library);
  const { value, cause } = useTask(async () => {
    const kit = await loadKit(game);
    const loading = hasLevels(game, mode) ? undefined : kit.loadPicker?.();
    return { kit, Picker: loading && (await downloaded(loading)) };
  });
  if (!value) return <Warning cause={cause ?? null} />;
  const { kit, Picker } = value;
  if (Picker) {
    const seats = view.seats.map((seat) => ({
      name: seat.kind === "person" ? seat.name : "",
      computer: seat.kind === "computer",
    }));
    const players = seats.map((_, seat) => distinctNameOf(seats, seat));
    return (
      <Picker
        {...{ extra, players }}
        onChange={(other) => choose({ mode, level: 1, extra: other })}
        onDone={onClose}
      />
    );
  }
  const team = view.seats.length > 1 ? view.seats.length : undefined;
  return (
    <div class="levels">
      {levelsOf(game, progress, mode).map((level) => (
        <LevelCard
          key={level}
          {...{ game, kit }}
          levelKey={{ game, mode, difficulty, level, team }}
          isChosen={level === plan.level}
          onPress={() => {
            choose({ level });
            onClose();
          }}
        />
      ))}
    </div>
  );
}
