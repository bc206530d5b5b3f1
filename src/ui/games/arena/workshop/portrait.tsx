import "./portrait.css";
import { lookOfBot } from "../../../../shared/games/arena/looks.ts";
import { Button, type ButtonProps } from "../../../parts/button.tsx";
import { portraitAddress } from "../portraits.ts";
import type { Bot } from "./roster.ts";

/** With no bot, it stands for one that is yet to be written. */
export function Portrait({ bot }: { bot?: string }) {
  const picture = portraitAddress(bot ? lookOfBot(bot) : "own");
  return <img class="bot-portrait" src={picture} alt="" />;
}

/** A bot to pick, in a grid of class "bot-cards". */
export function BotCard({ bot, children, ...button }: ButtonProps & { bot: Bot }) {
  return (
    <Button {...button} look="bot-card">
      <Portrait bot={bot.id} />
      <bdi>{bot.name}</bdi>
      {bot.note && <small aria-hidden="true">{bot.note}</small>}
      {children}
    </Button>
  );
}
