import "./bot-name.css";
import { splitNumber } from "../model/names.ts";

/** A name on one line. Where it is too long, the ellipsis comes before its number. */
export function BotName({ name }: { name: string }) {
  const [stem, number] = splitNumber(name);
  return (
    <bdi class="numbered-name">
      <span>{stem}</span>
      {number && <span>{number}</span>}
    </bdi>
  );
}
