import "./portrait.css";
import { Button, type ButtonProps } from "../../../parts/button.tsx";
import { portraitAddress } from "../portraits.ts";
import { type Bot, isOwn } from "./roster.ts";

export function Portrait({ bot }: { bot: string }) {
  const picture = portraitAddress(isOwn(bot) ? "own" : bot);
  return <img class="bot-portrait" src={picture} alt="" />;
}

/** A bot to pick, in a grid of class "bot-cards". */
export function BotCard({ bot, children, ...button }: ButtonProps & { bot: Bot }) {
  return (
    <Button {...button} look="bot-card">
      <Portrait bot={bot.id} />
      <bdi>{bot.name}</bdi>
      {children}
    </Button>
  );
}
