import "../../../../../ui/parts/page-foot.css";
import "./league.css";
import { useMemo, useState } from "preact/hooks";
import type { UserFile } from "../../../../../shared/formats/user-file.ts";
import { Button } from "../../../../../ui/parts/button.tsx";
import { Confirm } from "../../../../../ui/parts/confirm.tsx";
import { Warning } from "../../../../../ui/parts/failure.tsx";
import { Icon } from "../../../../../ui/parts/icon.tsx";
import { Page, Section } from "../../../../../ui/parts/page.tsx";
import { LEAGUE, MAX_ENTRANTS, readLeague } from "../../../host/league-record.ts";
import { OPPONENTS } from "../../../model/bot-library.ts";
import { fixtures, LEAGUE_ROUNDS } from "../../../model/league.ts";
import { MIN_TANKS } from "../../../model/level.ts";
import { workshopText } from "../../../text/index.ts";
import { LoadingBots } from "../../loading-bots.tsx";
import { EMPTY_STEPS, Podium } from "../../podium.tsx";
import { usePicks } from "../picks.ts";
import { BotCard } from "../portrait.tsx";
import { allBots, type Bot, ownBots } from "../roster.ts";
import { useUserFiles } from "../use-user-files.ts";
import { LeaveGuard } from "./leave-guard.tsx";
import { Table } from "./table.tsx";
import { findUnfinished } from "./unfinished.ts";
import { useLeague } from "./use-league.ts";

export function LeaguePage() {
  const userFiles = useUserFiles();
  return (
    <Page title={workshopText.league.title}>{userFiles && <League userFiles={userFiles} />}</Page>
  );
}

function League({ userFiles }: { userFiles: readonly UserFile[] }) {
  const words = workshopText.league;
  const bots = allBots(userFiles);
  const own = ownBots(userFiles).slice(0, MAX_ENTRANTS - OPPONENTS.length);
  const [picked, pick] = usePicks("league", userFiles, [...own.map(({ id }) => id), ...OPPONENTS]);
  const entrants = picked.slice(0, MAX_ENTRANTS);
  const { running, cause, start, resume, stop } = useLeague();
  const unfinished = useMemo(() => findUnfinished(userFiles, bots), [userFiles]);
  const played = unfinished?.record.played.length ?? 0;
  const [isAsking, setAsking] = useState(false);
  const written = userFiles.find(({ kind }) => kind === LEAGUE)?.text;
  const kept = useMemo(() => readLeague(written), [written]);
  const record = running?.record ?? kept;
  const matches = fixtures(entrants.length, LEAGUE_ROUNDS, 0).length;
  return (
    <>
      {!running && unfinished && (
        <Button look="primary" icon="play" onPress={() => resume(unfinished)}>
          {words.resume}
          <small>
            {words.progress({
              played: unfinished.record.played.length,
              total: unfinished.fixtures.length,
            })}
          </small>
        </Button>
      )}
      <div class="league">
        {record && <Table record={record} bots={bots} isRunning={running !== null} />}
        {!record && <Podium placings={EMPTY_STEPS} />}
        {!running && <Entrants bots={bots} entrants={entrants} pick={pick} />}
      </div>
      {running?.isLoading && <LoadingBots />}
      <div class="page-foot">
        <Warning cause={cause} />
        {running && <Progress played={running.record.played.length} total={running.total} />}
        {running && <LeaveGuard />}
        {entrants.length < MIN_TANKS && <small role="status">{words.tooFew}</small>}
        <Button
          look={running || unfinished ? "" : "primary"}
          icon={running ? "pause" : "trophy"}
          disabled={!running && entrants.length < MIN_TANKS}
          onPress={running ? stop : played > 0 ? () => setAsking(true) : () => start(entrants)}
        >
          {running ? words.stop : words.start}
          {!running && <small>{words.matches({ count: matches })}</small>}
        </Button>
      </div>
      {isAsking && (
        <Confirm
          title={words.startOver.title}
          note={words.startOver.note({ played })}
          action={words.startOver.action}
          onCancel={() => setAsking(false)}
          onConfirm={() => {
            setAsking(false);
            void start(entrants);
          }}
        />
      )}
    </>
  );
}

interface EntrantsProps {
  bots: readonly Bot[];
  entrants: readonly Bot[];
  pick(entrants: readonly Bot[]): void;
}

function Entrants({ bots, entrants, pick }: EntrantsProps) {
  const words = workshopText.league;
  return (
    <Section title={words.entrants({ count: entrants.length, most: MAX_ENTRANTS })}>
      <small>{words.about({ rounds: LEAGUE_ROUNDS })}</small>
      <div class="bot-cards">
        {bots.map((bot) => {
          const others = entrants.filter(({ id }) => id !== bot.id);
          const isIn = others.length < entrants.length;
          return (
            <BotCard
              key={bot.id}
              bot={bot}
              pressed={isIn}
              disabled={others.length >= MAX_ENTRANTS}
              onPress={() => pick(isIn ? others : [...others, bot])}
            >
              {isIn && <Icon name="check" />}
            </BotCard>
          );
        })}
      </div>
    </Section>
  );
}

function Progress({ played, total }: { played: number; total: number }) {
  const words = workshopText.league;
  return (
    <div
      class="league-progress"
      role="progressbar"
      aria-label={words.title}
      aria-valuenow={played}
      aria-valuemax={total}
      style={{ "--filled": `${(100 * played) / total}%` }}
    >
      {words.progress({ played, total })}
    </div>
  );
}
