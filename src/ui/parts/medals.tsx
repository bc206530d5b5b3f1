import "./medals.css";
import { roundText } from "../../shared/text/catalogue.ts";
import type { GameKit } from "../game-kit.ts";

interface MedalsProps {
  kit: GameKit;
  earned: readonly string[];
  isNamed?: boolean;
}

/** All of a game's medals. Those not earned are empty shapes. */
export function Medals({ kit, earned, isNamed }: MedalsProps) {
  return (
    <span class="medals">
      {Object.entries(kit.medals).map(([medal, { name, note }]) => {
        const has = earned.includes(medal);
        return (
          <span key={medal} class={has ? "earned" : "missed"} title={note}>
            <img
              src={kit.medalPictures[medal]}
              alt={has ? name : isNamed ? roundText.medalMissed({ medal: name }) : ""}
            />
            {isNamed && <small aria-hidden="true">{name}</small>}
          </span>
        );
      })}
    </span>
  );
}
