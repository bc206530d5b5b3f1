/** What a stop on the map holds, and the ways to play it. */

import "./stop-dialog.css";
import { useState } from "preact/hooks";
import { loadLevel } from "../../../../main/simulation/levels.ts";
import { library } from "../../../../main/storage/library.ts";
import { waitingRounds } from "../../../../main/storage/listing.ts";
import { settings } from "../../../../main/storage/settings.ts";
import { findProgress } from "../../../../shared/formats/progress.ts";
import { appText, menuText } from "../../../../shared/text/catalogue.ts";
import type { GameScope } from "../../../../ui/game-kit.ts";
import { labelsOf } from "../../../../ui/game-labels.ts";
import { useTask } from "../../../../ui/hooks/use-task.ts";
import { Button } from "../../../../ui/parts/button.tsx";
import { modePicture } from "../../../../ui/parts/choice-picture.tsx";
import { ContinueRow } from "../../../../ui/parts/continue-row.tsx";
import { Dialog } from "../../../../ui/parts/dialog.tsx";
import { Choice } from "../../../../ui/parts/fields.tsx";
import { Medals } from "../../../../ui/parts/medals.tsx";
import { describeRecord } from "../../../../ui/screens/menu/describe-record.ts";
import { chosenLevel, chosenMode } from "../../../../ui/screens/menu/level-access.ts";
import { loadPreview, Preview } from "../../../../ui/screens/menu/level-card.tsx";
import {
  DifficultyChoice,
  PartyChoice,
  startLevel,
} from "../../../../ui/screens/menu/round-choices.tsx";
import { ENDLESS, TRIAL, towersInfo } from "../../info.ts";
import { MODES, type ModeName, medalsOn } from "../../model/medals.ts";
import { campaignText, towersText } from "../../text/index.ts";
import { Sprite } from "../sprite.ts";
import { trialNote } from "../trial-note.ts";
import { usePurse } from "./purse.ts";
import { stopTitle } from "./stop.tsx";
import { bossOf, canPlay, modeParameter, unlockedOn } from "./stops.ts";

interface StopDialogProps extends GameScope {
  level: number;
  onClose(): void;
}

export function StopDialog({ level, onClose, ...scope }: StopDialogProps) {
  const { game, kit } = scope;
  const { records } = usePurse();
  const [mode, setMode] = useState<ModeName>(() => {
    const inMenu = MODES.find((one) => one === chosenMode(game, settings.value));
    return inMenu && canPlay(records, level, inMenu) ? inMenu : "usual";
  });
  const levelKey = { ...chosenLevel(game, settings.value, level), mode: modeParameter(mode) };
  const record = findProgress(records, levelKey);
  const isOpen = canPlay(records, level, mode);
  const waiting = waitingRounds(library.value.rounds, game).find(
    ({ setup }) => setup.level === level && setup.mode === levelKey.mode,
  );
  const names = MODES.map((one) => [one, labelsOf(game).modes[one]?.name]);

  if (!canPlay(records, level, "usual")) {
    return (
      <Dialog hasCloseButton title={stopTitle(level)} onClose={onClose}>
        <About {...scope} level={level} />
        <Button first look="entry" icon="back" onPress={onClose}>
          {menuText.locked}
        </Button>
      </Dialog>
    );
  }
  return (
    <Dialog hasCloseButton look="stop-dialog" title={stopTitle(level)} onClose={onClose}>
      <About {...scope} level={level} />
      <div class="mode stack">
        <Choice<ModeName>
          hidesLabel
          label={menuText.mode}
          choices={MODES}
          picture={(choice) => modePicture(game, choice)}
          names={Object.fromEntries(names)}
          value={mode}
          onChange={setMode}
        />
        <div class="stakes" role="status">
          <small>
            {noteOf(mode, level)}
            {record && <b>{describeRecord(record)[0]}</b>}
          </small>
          <Medals
            kit={kit}
            offered={towersInfo.modes[mode].medals}
            earned={medalsOn(records, level, mode)}
          />
        </div>
      </div>
      <div class="company stack">
        <PartyChoice game={game} />
        <DifficultyChoice game={game} mode={levelKey.mode} />
      </div>
      <div class="start stack">
        {waiting && <ContinueRow round={waiting} />}
        <Button
          first
          look="primary"
          icon="play"
          disabled={!isOpen}
          onPress={() => startLevel(scope, levelKey)}
        >
          {isOpen ? appText.play : towersText.trialLocked}
          {isOpen && waiting && <small>{menuText.fromTheStart}</small>}
        </Button>
      </div>
    </Dialog>
  );
}

function noteOf(mode: ModeName, level: number): string {
  if (mode === TRIAL) return trialNote(level);
  return mode === ENDLESS ? campaignText.endless : campaignText.keepHearts;
}

/** If the thumbnail fails to load, the dialog goes without, and Play says what is wrong. */
function About({ level, ...scope }: GameScope & { level: number }) {
  const { value: preview } = useTask(() =>
    loadPreview(scope, { level }, loadLevel(scope.game, { level })),
  );
  const { towers, abilities } = unlockedOn(level);
  const boss = bossOf(level);
  return (
    <div class="about-stop">
      <Preview canvas={preview?.canvas} />
      <p>{campaignText.ideas[level]}</p>
      <ul>
        {towers.map((kind) => (
          <li key={kind}>
            <Sprite name={`icon-${kind}-1`} />
            {campaignText.brings({ name: towersText.towers[kind].name })}
          </li>
        ))}
        {abilities.map((ability) => (
          <li key={ability}>
            <Sprite name={`icon-${ability}`} />
            {campaignText.brings({ name: towersText.abilities[ability].name })}
          </li>
        ))}
        {boss && (
          <li class="boss">
            <Sprite name={`icon-enemy-${boss}`} />
            {campaignText.boss({ name: towersText.enemies[boss].name })}
          </li>
        )}
      </ul>
    </div>
  );
}
