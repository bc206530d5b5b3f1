/** The round that the host has chosen, as everyone sees it. */

import { difficultiesOf, isCampaign, modeOf } from "../../../../games/modes.ts";
import type { RoomView } from "../../../../main/online/room-view.ts";
import { loadLevel } from "../../../../main/simulation/levels.ts";
import { GAME_SPEED } from "../../../../shared/formats/settings.ts";
import { hashData } from "../../../../shared/hash.ts";
import { appText, onlineText } from "../../../../shared/text/catalogue.ts";
import { labelsOf } from "../../../game-labels.ts";
import { useTask } from "../../../hooks/use-task.ts";
import { coverOf, loadKit } from "../../../load-game.ts";
import { Button } from "../../../parts/button.tsx";
import { difficultyPicture, modePicture } from "../../../parts/choice-picture.tsx";
import { Icon } from "../../../parts/icon.tsx";
import { titleOf } from "../../../parts/round-summary.ts";
import { loadPreview, Preview } from "../../menu/level-card.tsx";

interface ChoiceCardProps {
  view: RoomView;
  choice: NonNullable<RoomView["choice"]>;
  onChange(): void;
}

export function ChoiceCard({ view, choice, onChange }: ChoiceCardProps) {
  const words = onlineText.choice;
  const { game, mode, level } = choice;
  // A map of the host's own is known only from the round that is set up on it.
  const isOwn = modeOf(game, mode).levels.kind === "custom";
  const setup = isOwn ? view.next?.setup : undefined;
  const map = setup && "map" in setup ? setup.map : undefined;
  const load = async () => {
    if (isOwn && !map) return undefined;
    const loading = isOwn ? Promise.resolve(map) : loadLevel(game, choice);
    return loadPreview({ game, kit: await loadKit(game) }, choice, loading);
  };
  return (
    <>
      <div class="chosen-round">
        <Summary
          key={hashData([game, mode, level, map])}
          {...{ choice, load }}
          players={view.seats.length}
          bots={setup?.bots}
        />
        {view.isHost && (
          <Button look="tile" icon="levels" onPress={onChange}>
            {words.change}
          </Button>
        )}
      </div>
      {view.gameSpeed < GAME_SPEED.max && (
        <p class="aside">
          <Icon name="clock" />
          {words.slower({ percent: view.gameSpeed })}
        </p>
      )}
    </>
  );
}

interface SummaryProps extends Pick<ChoiceCardProps, "choice"> {
  players: number;
  bots?: number;
  load(): Promise<{ name: string; canvas: HTMLCanvasElement } | undefined>;
}

function Summary({ choice, players, bots, load }: SummaryProps) {
  const { game, mode, difficulty } = choice;
  const { value: preview } = useTask(load);
  const { title, modes } = labelsOf(game);
  const facts = [
    titleOf({ game, setup: choice }),
    mode && isCampaign(game, mode) && modes[mode]?.name,
    difficultiesOf(game, { mode, players }).length > 1 && appText.difficulties[difficulty],
    bots && appText.bots({ count: bots }),
  ];
  return (
    <>
      {preview ? (
        <Preview canvas={preview.canvas} />
      ) : (
        <img class="preview" src={coverOf(game)} alt="" />
      )}
      <p>
        <strong>{title}</strong>
        <bdi>{preview?.name}</bdi>
        <small>{facts.filter(Boolean).join(" · ")}</small>
        <span class="row">
          {modePicture(game, mode)}
          {difficultiesOf(game, { mode, players }).length > 1 && difficultyPicture(difficulty)}
        </span>
      </p>
    </>
  );
}
