import "./card-face.css";
import type { ComponentChildren } from "preact";
import { FittedText } from "../../../../ui/parts/fitted-text.tsx";
import { towersText } from "../../text/index.ts";
import { Sprite } from "../sprite.ts";

interface CardFaceProps {
  name: string;
  picture: ComponentChildren;
  coins?: string;
  /** One more figure, where there is room for it. */
  children?: ComponentChildren;
}

/** What a chooser's card or the price list shows. It lays itself out for the room that it has. */
export function CardFace({ name, picture, coins, children }: CardFaceProps) {
  return (
    <span class="card-face">
      <span class="name">
        <FittedText text={name} />
      </span>
      <span class="picture">{picture}</span>
      <span class="facts">
        {coins && (
          <span class="coins">
            <Sprite name="coin" />
            <span class="visually-hidden">{towersText.price}</span>
            {coins}
          </span>
        )}
        {children}
      </span>
    </span>
  );
}
