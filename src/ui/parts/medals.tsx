import "./medals.css";
import { roundText } from "../../shared/text/catalogue.ts";
import type { GameKit } from "../game-kit.ts";

interface MedalsProps {
  kit: GameKit;
  /** Those that the mode gives. */
  offered: readonly string[];
  earned: readonly string[];
  isNamed?: boolean;
}

/** All of a mode's medals. Those not earned are empty shapes. */
export function Medals({ kit, offered, earned, isNamed }: MedalsProps) {
  return (
    <span class="medals">
      {offered.map((medal) => {
        const { name = "", note } = kit.medals[medal] ?? {};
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
