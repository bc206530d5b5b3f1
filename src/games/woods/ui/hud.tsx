import "./hud.css";
import { useMemo } from "preact/hooks";
import moves from "../../../../generated/icons/moves.json";
import { formatDuration } from "../../../shared/text/formats.ts";
import type { CaptionsProps, HudProps, PanelProps } from "../../../ui/game-kit.ts";
import { useDerived } from "../../../ui/hooks/use-derived.ts";
import { HudText, PlayerPanel, Score, StatusBar, Tally } from "../../../ui/parts/hud.tsx";
import { type AnyIcon, Icon } from "../../../ui/parts/icon.tsx";
import { Chapter, countTiles, type Hint, STARS_PER_LEVEL } from "../model/level.ts";
import { isParty, type WoodsSetup } from "../model/setup.ts";
import type { WoodsHud } from "../model/snapshot.ts";
import { woodsText } from "../text/index.ts";
import { heroPrefix } from "../view/heroes.ts";
import { Sprite, type SpriteName } from "./sprite.ts";

const BOSS_HINT_SECONDS = 6;

const HINT_ICONS: Record<Hint, AnyIcon> = {
  move: "right",
  jump: moves.jump,
  hold: moves.jump,
  stars: "star",
  standing: moves["no-steer"],
  slide: moves.slide,
  throw: moves.throw,
};

const clockOf = ({ seconds }: WoodsHud) => formatDuration(seconds);

export function Status({ setup, hud }: HudProps<WoodsSetup, WoodsHud>) {
  const { level, map } = setup;
  const found = useDerived(hud, ({ stars }) => stars);
  const stars = Array.from({ length: STARS_PER_LEVEL }, (_, index) => index < found);
  return (
    <StatusBar level={level} name={woodsText.levelNames[level] ?? ""}>
      {isParty(setup) && (
        <span class="woods-clock">
          <HudText hud={hud} read={clockOf} />
        </span>
      )}
      {map.chapter === Chapter.stars ? (
        <span class="woods-stars" role="img" aria-label={`${woodsText.stars} ${found}`}>
          {stars.map((isLit, index) => (
            <span key={`${index} ${isLit}`} class={isLit ? "lit" : ""}>
              <Sprite name={isLit ? "star" : "star-empty"} />
            </span>
          ))}
        </span>
      ) : (
        <Tally label={woodsText.deaths} hud={hud} read={({ deaths }) => deaths}>
          <Icon name="skull" />
        </Tally>
      )}
    </StatusBar>
  );
}

export function Panel({ setup, hud, player, name }: PanelProps<WoodsSetup, WoodsHud>) {
  const { map, tuning } = setup;
  const fireflies = useMemo(() => countTiles(map, "firefly"), [map]);
  const waiting = tuning.party ? woodsText.returning : woodsText.waiting;
  const { news, hasBoss } = useDerived(hud, ({ outcome, fallen, canLand, boss }) => ({
    news: !outcome && (fallen[player] ? waiting : canLand[player] && woodsText.carried),
    hasBoss: boss !== null,
  }));
  return (
    <PlayerPanel
      name={name}
      portrait={<Sprite name={`${heroPrefix(player)}-face`} />}
      figure={
        isParty(setup) ? (
          <Score hud={hud} read={({ scores }) => scores[player] ?? 0} />
        ) : (
          <HudText hud={hud} read={clockOf} />
        )
      }
      news={news}
    >
      {hasBoss ? (
        <Tally label={woodsText.health} hud={hud} read={({ boss }) => boss?.heroHealth ?? 0}>
          <Icon name="heart" />
        </Tally>
      ) : (
        <span class="fireflies">
          <Tally label={woodsText.fireflies} hud={hud} read={(now) => now.fireflies}>
            <Sprite name="firefly" frame={2} />
          </Tally>
          <span class="total">{woodsText.ofAll({ total: fireflies })}</span>
        </span>
      )}
    </PlayerPanel>
  );
}

export function Captions({
  setup: { level, map, attempt },
  hud,
  isOpening,
}: CaptionsProps<WoodsSetup, WoodsHud>) {
  const hint = useDerived(hud, (now) => now.hint ?? (map.standingJump ? "standing" : null));
  const isBossNew = useDerived(
    hud,
    ({ boss, seconds }) => boss !== null && seconds < BOSS_HINT_SECONDS,
  );
  const isFresh = isOpening && attempt.deaths === 0;
  return (
    <div class="woods-captions">
      <p class="caption-band opening" hidden={!isFresh}>
        <span>{woodsText.chapters[map.chapter]}</span>
        <strong>{woodsText.levelNames[level]}</strong>
      </p>
      {hint && (
        <p key={hint} class="field-hint" role="status">
          <Icon name={HINT_ICONS[hint]} />
          {woodsText.hints[hint]}
        </p>
      )}
      {isBossNew && (
        <p class="field-hint" role="status">
          <Icon name="hand" />
          {woodsText.typeFirst}
        </p>
      )}
    </div>
  );
}

export function KeyFace({ name }: { name: string }) {
  return <Sprite name={`symbol-${name}` as SpriteName} />;
}
