import "./match.css";
import type { UserFile } from "../../../../../shared/formats/user-file.ts";
import { isolated } from "../../../../../shared/text/formats.ts";
import { shortNameOf } from "../../../../../shared/text/short-name.ts";
import { Icon } from "../../../../../ui/parts/icon.tsx";
import { Section } from "../../../../../ui/parts/page.tsx";
import { SeatShape } from "../../../../../ui/parts/seat-shape.tsx";
import { MAX_TANKS } from "../../../model/level.ts";
import { DRIVER_LOOKS } from "../../../model/looks.ts";
import { distinctNames } from "../../../model/names.ts";
import { workshopText } from "../../../text/index.ts";
import { BotName } from "../../bot-name.tsx";
import { portraitAddress } from "../../portraits.ts";
import { BotCard } from "../portrait.tsx";
import { allBots, type Bot } from "../roster.ts";

interface LineUpProps {
  userFiles: readonly UserFile[];
  /** The drivers' names. */
  people: readonly string[];
  bots: readonly Bot[];
  onPick(bots: readonly Bot[]): void;
}

/** The tanks of a match, and the bots that can be added to it. */
export function LineUpSections({ userFiles, people, bots, onPick }: LineUpProps) {
  const words = workshopText.match;
  const drivers = people.length;
  const tanks = drivers + bots.length;
  const names = distinctNames([...people, ...bots.map(({ name }) => name)]);
  const named = bots.map((bot, place) => ({ ...bot, name: names[drivers + place] ?? bot.name }));
  return (
    <>
      <Section title={words.lineUp({ count: tanks, most: MAX_TANKS })}>
        <div class="bot-cards line-up">
          {names.slice(0, drivers).map((name, player) => (
            <span key={player} class={`driver player-${player}`}>
              <img class="bot-portrait" src={portraitAddress(DRIVER_LOOKS[player] ?? "")} alt="" />
              <BotName name={shortNameOf(name) ?? name} />
              {drivers > 1 && <SeatShape seat={player} />}
            </span>
          ))}
          {named.map((bot, place) => (
            <BotCard
              key={place}
              bot={bot}
              label={words.removeOne({ name: isolated(bot.name) })}
              onPress={() => onPick(bots.filter((_, other) => other !== place))}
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
              label={words.addOne({ name: isolated(bot.name) })}
              disabled={tanks >= MAX_TANKS}
              onPress={() => onPick([...bots, bot])}
            >
              <Icon name="plus" />
            </BotCard>
          ))}
        </div>
      </Section>
    </>
  );
}
