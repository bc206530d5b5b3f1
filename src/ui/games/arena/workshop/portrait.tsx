import "./portrait.css";
import { Button, type ButtonProps } from "../../../parts/button.tsx";
import { type Bot, isOwn } from "./roster.ts";

const PORTRAITS = import.meta.glob<string>("/generated/pictures/arena-bot-*.webp", {
  eager: true,
  import: "default",
});

export function Portrait({ bot }: { bot: string }) {
  const picture = PORTRAITS[`/generated/pictures/arena-bot-${isOwn(bot) ? "own" : bot}.webp`];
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
