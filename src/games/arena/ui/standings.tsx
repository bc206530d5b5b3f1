import type { ComponentChildren } from "preact";
import type { ArenaSetup } from "../model/setup.ts";
import type { Standing } from "../model/snapshot.ts";
import { arenaText } from "../text/index.ts";
import { Entrant } from "./entrant.tsx";

interface StandingsProps {
  setup: ArenaSetup;
  standings: readonly Standing[];
  /** A caption. */
  children?: ComponentChildren;
}

export function Standings({ setup, standings, children }: StandingsProps) {
  return (
    <table class="figures standings">
      {children}
      <thead>
        <tr>
          <td />
          <th scope="col">{arenaText.kills}</th>
          <th scope="col">{arenaText.deaths}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ tank, place, kills, deaths, isDisqualified }) => (
          <tr key={tank} class={place === 1 ? "first" : ""}>
            <th scope="row">
              <Entrant setup={setup} tank={tank} />
            </th>
            {isDisqualified ? (
              <td colSpan={2} class="none">
                {arenaText.disqualified}
              </td>
            ) : (
              <>
                <td>{kills}</td>
                <td>{deaths}</td>
              </>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
