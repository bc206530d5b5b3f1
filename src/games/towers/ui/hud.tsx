import "./hud.css";
import { useState } from "preact/hooks";
import building from "../../../../generated/icons/building.json";
import { appText } from "../../../shared/text/catalogue.ts";
import type { CaptionsProps, HudProps, PanelProps, StatusProps } from "../../../ui/game-kit.ts";
import { useDerived } from "../../../ui/hooks/use-derived.ts";
import { PlayerPanel, Score, StatusBar, Tally } from "../../../ui/parts/hud.tsx";
import { Icon } from "../../../ui/parts/icon.tsx";
import { ENDLESS } from "../info.ts";
import { isBoss } from "../model/kinds.ts";
import type { TowerSetup } from "../model/setup.ts";
import type { TowerHud } from "../model/snapshot.ts";
import { waveAt } from "../model/waves.ts";
import { towersText } from "../text/index.ts";
import { Note } from "./notes/note.tsx";
import { Sprite } from "./sprite.ts";

export function Status({ setup, hud, people }: StatusProps<TowerSetup, TowerHud>) {
  const { level, map, mode, players } = setup;
  const countOf = ({ wave }: TowerHud) =>
    mode === ENDLESS ? wave : appText.outOf({ count: wave, total: map.waves.length });
  return (
    <StatusBar level={level} name={towersText.levelNames[level] ?? ""}>
      <span class="wave-count">
        <Tally label={towersText.waves} hud={hud} read={countOf}>
          <Icon name="flag" />
        </Tally>
        {mode === ENDLESS && (
          <span class="endless" aria-hidden="true">
            /<Icon name={building.endless} />
          </span>
        )}
      </span>
      {people === 0 && players > 1 && <Purse hud={hud} />}
    </StatusBar>
  );
}

/** The purse and the hearts are shared. Each person has them by their bar, and a watcher in the status. */
export function Panel({ setup, hud, name, player, hasControls }: PanelProps<TowerSetup, TowerHud>) {
  const isAlone = setup.players === 1;
  const pointsOf = ({ score, players }: TowerHud) =>
    isAlone ? score : (players[player]?.share ?? 0);
  return (
    <PlayerPanel name={name} figure={<Score hud={hud} read={pointsOf} />}>
      {(isAlone || hasControls) && <Purse hud={hud} />}
    </PlayerPanel>
  );
}

function Purse({ hud }: Pick<HudProps<TowerSetup, TowerHud>, "hud">) {
  return (
    <span class="purse">
      <Tally label={towersText.money} hud={hud} read={({ money }) => money}>
        <Sprite name="coin" />
      </Tally>
      <Tally label={towersText.hearts} hud={hud} read={({ hearts }) => hearts}>
        <Icon name="heart" />
      </Tally>
    </span>
  );
}

export function Captions({ setup, hud, isOpening }: CaptionsProps<TowerSetup, TowerHud>) {
  const hearts = useDerived(hud, (now) => now.hearts);
  const isPlanning = useDerived(hud, (now) => now.isPlanning);
  const [heartsAtFirst] = useState(hearts);
  return (
    <>
      {hearts < heartsAtFirst && <span key={hearts} class="map-edge wounded" />}
      {isPlanning && <span class="map-edge planning" />}
      <Announcement {...{ setup, hud, isOpening }} />
    </>
  );
}

/** Announces a wave in a small note, so as not to hide the battle. */
function Announcement({
  setup,
  hud,
  isOpening,
}: HudProps<TowerSetup, TowerHud> & { isOpening: boolean }) {
  const { wave, hasStarted, isLast, hasBuilt } = useDerived(hud, (now) => ({
    wave: now.wave,
    hasStarted: now.hasStarted,
    isLast: !now.next,
    hasBuilt: now.towers.length > 0,
  }));
  if (!hasStarted) {
    return (
      <p class="caption-band opening" hidden={!isOpening || hasBuilt}>
        <strong>{towersText.levelNames[setup.level]}</strong>
      </p>
    );
  }
  const boss = waveAt(setup, wave)?.find(({ kind }) => isBoss(kind))?.kind;
  return (
    <Note key={wave} map={setup.map} look={boss ? "wave-news boss" : "wave-news"}>
      <strong>{isLast ? towersText.lastWaveComes : towersText.wave({ wave })}</strong>
      {boss && <Sprite name={`icon-enemy-${boss}`} />}
      {boss && towersText.enemies[boss].name}
    </Note>
  );
}
