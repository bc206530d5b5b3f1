import "./game-menu.css";
import { useEffect, useRef } from "preact/hooks";
import { globe } from "../../../../generated/icons/online.json";
import { difficultiesOf, hasOneLevel, isCampaign, isForPeople } from "../../../games/modes.ts";
import type { GameId } from "../../../games/registry.ts";
import { downloaded } from "../../../main/failure.ts";
import { library } from "../../../main/storage/library.ts";
import { waitingRounds } from "../../../main/storage/listing.ts";
import { settings } from "../../../main/storage/settings.ts";
import { findProgress, type LevelKey } from "../../../shared/formats/progress.ts";
import { partyOfSize } from "../../../shared/party.ts";
import { appText, menuText } from "../../../shared/text/catalogue.ts";
import type { GameScope } from "../../game-kit.ts";
import { labelsOf } from "../../game-labels.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { useToday } from "../../hooks/use-today.ts";
import { Button } from "../../parts/button.tsx";
import { modePicture } from "../../parts/choice-picture.tsx";
import { Logo } from "../../parts/logo.tsx";
import { MuteButton } from "../../parts/mute-button.tsx";
import { titleOf } from "../../parts/round-summary.ts";
import { gameAddress, HOME, pageAddress, playAddress } from "../../routing/addresses.ts";
import { go, goUp } from "../../routing/router.ts";
import { describeRecord } from "./describe-record.ts";
import { isModeLocked, nextLevelToPlay } from "./level-access.ts";
import { DifficultyChoice, ModeChoice, PartyChoice, startLevel } from "./round-choices.tsx";
import { WaitingRounds } from "./waiting-rounds.tsx";

const pages = ({ game, kit }: GameScope) =>
  [
    {
      page: "levels",
      icon: "levels",
      name: labelsOf(game).levels?.all ?? menuText.levels,
      ...kit.pages?.levels?.tile,
    },
    { page: "rules", icon: "rules", name: menuText.rules },
    { page: "replays", icon: "replay", name: menuText.replays.title },
    { page: "settings", icon: "settings", name: appText.settings },
  ] as const;

export function GameMenu({ game, kit }: GameScope) {
  const { progress, rounds } = useObservable(library);
  const today = useToday();
  const chosen = useObservable(settings);
  const next = nextLevelToPlay(game, chosen, { progress, rounds });
  const single = hasOneLevel(game, next.mode);
  const record = single && findProgress(progress, next);
  const best = record && describeRecord(record)[0];
  const title = titleOf({ game, setup: next });
  const isWaiting = waitingRounds(rounds, game).some((round) => titleOf(round) === title);
  const isLocked = isModeLocked(game, chosen, progress);
  const remark = isLocked ? kit.lockedNote : isWaiting ? menuText.fromTheStart : best;
  return (
    <main class="game-menu">
      <Demo key={today} game={game} mode={isCampaign(game, next.mode) ? undefined : next.mode} />
      <header>
        <Button icon="back" label={menuText.toArcade} onPress={() => goUp(HOME)} />
        <h1>
          <Logo src={kit.pictures.logo} title={labelsOf(game).title} />
        </h1>
        <MuteButton />
      </header>
      <nav class="stack">
        <Button
          first
          look="primary large"
          icon="play"
          disabled={isLocked}
          onPress={() => startLevel({ game, kit }, next)}
        >
          {appText.play}
          <small>{[title, remark].filter(Boolean).join(" · ")}</small>
        </Button>
        <WaitingRounds game={game} />
        {isForPeople(game) && (
          <>
            <PartyChoice game={game} />
            <ModeChoice game={game} />
            <div
              inert={
                difficultiesOf(game, { mode: next.mode, players: chosen.party.length }).length === 1
              }
            >
              <DifficultyChoice game={game} mode={next.mode} />
            </div>
          </>
        )}
        <MoreWays game={game} kit={kit} next={next} />
        <div class="row">
          {pages({ game, kit }).map(({ page, icon, name }) => (
            <Button key={page} look="tile" icon={icon} onPress={() => go(gameAddress(game, page))}>
              {name}
            </Button>
          ))}
        </div>
      </nav>
    </main>
  );
}

/** The game's own pages, and Play online, which shares their row if there is only one. */
function MoreWays({ game, kit, next }: GameScope & { next: LevelKey }) {
  const tiles = Object.entries(kit.pages ?? {}).flatMap(([page, { tile }]) =>
    tile && page !== "levels" ? [{ page, ...tile }] : [],
  );
  const seatCount = Math.max(useObservable(settings).party.length, 2);
  const fillsRow = tiles.length > 1;
  const buttons = tiles.map(({ page, icon, name, Badge }) => (
    <Button
      key={page}
      look={fillsRow ? "tile own" : ""}
      icon={modePicture(game, page) ? undefined : icon}
      onPress={() => go(pageAddress(game, page))}
    >
      {modePicture(game, page)}
      {name}
      {Badge && <Badge />}
    </Button>
  ));
  return (
    <>
      {fillsRow && <div class="row">{buttons}</div>}
      <div class="row">
        <Button
          look="online"
          icon={globe}
          onPress={() => go(playAddress(game, { ...next, party: partyOfSize(seatCount) }, "host"))}
        >
          {menuText.playOnline}
        </Button>
        {!fillsRow && buttons}
      </div>
    </>
  );
}

/** It loads the renderer too, so that Play starts at once. */
function Demo({ game, mode }: { game: GameId; mode?: string }) {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const running = downloaded(import("../../../main/round/demo.ts"))
      .then(({ runDemo }) => host.current && runDemo(game, host.current, mode))
      .catch(() => null);
    return () => void running.then((stop) => stop?.());
  }, [game, mode]);
  return (
    <div class="demo" aria-hidden="true">
      <div ref={host} />
    </div>
  );
}
