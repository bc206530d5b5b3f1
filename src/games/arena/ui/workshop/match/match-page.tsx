import "../../../../../ui/parts/page-foot.css";
import type { ComponentChildren } from "preact";
import { settings } from "../../../../../main/storage/settings.ts";
import type { UserFile } from "../../../../../shared/formats/user-file.ts";
import { seatsOf } from "../../../../../shared/seating.ts";
import { useObservable } from "../../../../../ui/hooks/use-observable.ts";
import { Button } from "../../../../../ui/parts/button.tsx";
import { Page } from "../../../../../ui/parts/page.tsx";
import { distinctNameOf } from "../../../../../ui/parts/round-summary.ts";
import { go } from "../../../../../ui/routing/router.ts";
import { MAX_TANKS, MIN_TANKS } from "../../../model/level.ts";
import { workshopText } from "../../../text/index.ts";
import { driveAddress, matchAddress } from "../addresses.ts";
import { usePicks } from "../picks.ts";
import { ownBots } from "../roster.ts";
import { useUserFiles } from "../use-user-files.ts";
import { DrivingChoices } from "./driving-choices.tsx";
import { LineUpSections } from "./line-up-sections.tsx";

export function MatchPage() {
  const userFiles = useUserFiles();
  return (
    <Page title={workshopText.match.title}>
      {userFiles && <LineUp userFiles={userFiles} drivers={0} />}
    </Page>
  );
}

export function DrivePage() {
  const userFiles = useUserFiles();
  const drivers = useObservable(settings).party.length;
  return (
    <Page title={workshopText.match.drive}>
      {userFiles && (
        <LineUp userFiles={userFiles} drivers={drivers}>
          <DrivingChoices />
        </LineUp>
      )}
    </Page>
  );
}

interface LineUpProps {
  userFiles: readonly UserFile[];
  drivers: number;
  children?: ComponentChildren;
}

function LineUp({ userFiles, drivers, children }: LineUpProps) {
  const words = workshopText.match;
  const { players, party, difficulty } = useObservable(settings);
  const newest = ownBots(userFiles)[0]?.id;
  const usual = drivers
    ? [newest ?? "sentry", "dice"]
    : [newest ?? "ace", "dice", "hunter", "magpie"];
  const [picked, pick] = usePicks(drivers ? "drive" : "match", userFiles, usual);
  const bots = picked.slice(0, MAX_TANKS - drivers);
  const ids = bots.map(({ id }) => id);
  const tanks = drivers + bots.length;
  const seats = drivers ? seatsOf(party, players) : [];
  const people = seats.map((_, seat) => distinctNameOf(seats, seat));
  return (
    <>
      <div class="match-plan">
        {children}
        <LineUpSections {...{ userFiles, people, bots }} onPick={pick} />
      </div>
      <div class="page-foot">
        {tanks < MIN_TANKS && <small role="status">{words.tooFew}</small>}
        <Button
          look="primary large"
          icon="play"
          disabled={tanks < MIN_TANKS}
          onPress={() => go(drivers ? driveAddress(ids, party, difficulty) : matchAddress(ids))}
        >
          {words.start}
        </Button>
      </div>
    </>
  );
}
