import "./portrait.css";
import { Button, type ButtonProps } from "../../../../ui/parts/button.tsx";
import { BotName } from "../bot-name.tsx";
import { portraitOfBot } from "../portraits.ts";
import type { Bot } from "./roster.ts";

export function Portrait({ bot }: { bot?: string }) {
  return <img class="bot-portrait" src={portraitOfBot(bot)} alt="" />;
}

/** A bot to pick, in a grid of class "bot-cards". */
export function BotCard({ bot, children, ...button }: ButtonProps & { bot: Bot }) {
  return (
    <Button {...button} look="bot-card">
      <Portrait bot={bot.id} />
      <BotName name={bot.name} />
      {bot.note && <small aria-hidden="true">{bot.note}</small>}
      {children}
    </Button>
  );
}
