import "./team-sign.css";
import { roundText } from "../../shared/text/catalogue.ts";

/** A white disc or a black diamond, as on the field. Unless `isNamed`, only screen readers get the name. */
export function TeamSign({ team, isNamed }: { team: number; isNamed?: boolean }) {
  return (
    <span class={`team-sign team-${team}`}>
      <span class={isNamed ? undefined : "visually-hidden"}>
        {roundText.teams[team === 0 ? "white" : "black"]}
      </span>
    </span>
  );
}
