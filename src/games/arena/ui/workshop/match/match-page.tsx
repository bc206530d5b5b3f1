import "./match.css";
import type { ComponentChildren } from "preact";
import { settings } from "../../../../../main/storage/settings.ts";
import type { UserFile } from "../../../../../shared/formats/user-file.ts";
import { appText } from "../../../../../shared/text/catalogue.ts";
import { useObservable } from "../../../../../ui/hooks/use-observable.ts";
import { Button } from "../../../../../ui/parts/button.tsx";
import { Icon } from "../../../../../ui/parts/icon.tsx";
import { Page, Section } from "../../../../../ui/parts/page.tsx";
import { go } from "../../../../../ui/routing/router.ts";
import { MAX_TANKS, MIN_TANKS } from "../../../model/level.ts";
import { PLAIN_LOOKS } from "../../../model/looks.ts";
import { distinctNames } from "../../../model/names.ts";
import { workshopText } from "../../../text/index.ts";
import { BotName } from "../../bot-name.tsx";
import { portraitAddress } from "../../portraits.ts";
import { driveAddress, matchAddress } from "../addresses.ts";
import { usePicks } from "../picks.ts";
import { BotCard } from "../portrait.tsx";
import { allBots, ownBots } from "../roster.ts";
import { useUserFiles } from "../use-user-files.ts";
import { DrivingChoices } from "./driving-choices.tsx";

const words = workshopText.match;

export function MatchPage() {
  const userFiles = useUserFiles();
  return (
    <Page title={words.title}>{userFiles && <LineUp userFiles={userFiles} drivers={0} />}</Page>
  );
}

export function DrivePage() {
  const userFiles = useUserFiles();
  const drivers = useObservable(settings).party === "pair" ? 2 : 1;
  return (
    <Page title={words.drive}>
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
  const { players } = useObservable(settings);
  const newest = ownBots(userFiles)[0]?.id;
  const usual = drivers
    ? [newest ?? "sentry", "dice"]
    : [newest ?? "ace", "dice", "hunter", "magpie"];
  const [picked, pick] = usePicks(drivers ? "drive" : "match", userFiles, usual);
  const bots = picked.slice(0, MAX_TANKS - drivers);
  const ids = bots.map(({ id }) => id);
  const tanks = drivers + bots.length;
  const people = players
    .slice(0, drivers)
    .map(({ nickname }, player) => nickname.trim() || appText.player(player));
  const names = distinctNames([...people, ...bots.map(({ name }) => name)]);
  const named = bots.map((bot, place) => ({ ...bot, name: names[drivers + place] ?? bot.name }));
  return (
    <>
      <div class="match-plan">
        {children}
        <Section title={words.lineUp(tanks, MAX_TANKS)}>
          <div class="bot-cards line-up">
            {names.slice(0, drivers).map((name, player) => (
              <span key={player} class={`driver player-${player}`}>
                <img class="bot-portrait" src={portraitAddress(PLAIN_LOOKS[player] ?? "")} alt="" />
                <BotName name={name} />
              </span>
            ))}
            {named.map((bot, place) => (
              <BotCard
                key={place}
                bot={bot}
                label={words.removeOne(bot.name)}
                onPress={() => pick(bots.filter((_, other) => other !== place))}
              >
                <Icon name="close" />
              </BotCard>
            ))}
            {Array.from({ length: MAX_TANKS - tanks }, (_, place) => (
              <span key={`vacant-${place}`} class="vacant" />
            ))}
          </div>
        </Section>
        <Section title={words.add}>
          <div class="bot-cards">
            {allBots(userFiles).map((bot) => (
              <BotCard
                key={bot.id}
                bot={bot}
                label={words.addOne(bot.name)}
                disabled={tanks >= MAX_TANKS}
                onPress={() => pick([...bots, bot])}
              >
                <Icon name="plus" />
              </BotCard>
            ))}
          </div>
        </Section>
      </div>
      <div class="page-foot">
        {tanks < MIN_TANKS && <small role="status">{words.tooFew}</small>}
        <Button
          look="primary large"
          icon="play"
          disabled={tanks < MIN_TANKS}
          onPress={() => go(drivers ? driveAddress(ids, drivers) : matchAddress(ids))}
        >
          {words.start}
        </Button>
      </div>
    </>
  );
}
