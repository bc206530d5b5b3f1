import { turnsOf } from "../../../../main/bots/bot-feed.ts";
import type { Projector } from "../../../../main/round/projector.ts";
import { DIRECTION_NAMES } from "../../../../shared/actions.ts";
import type { ArenaSetup } from "../../../../shared/games/arena/setup.ts";
import { ARENA_ENTITIES, Status, UNIT } from "../../../../shared/games/arena/snapshot.ts";
import { arenaText } from "../../../../shared/text/catalogue.ts";
import { useObservable } from "../../../hooks/use-observable.ts";
import { Readout } from "./readout.tsx";

const words = arenaText.bench;

/** Characters of a name and a value that fit in one column. */
const COLUMN_LENGTH = 16;

/** What the bot will find on `this` at the tick that is shown: the game's fields, then its own. */
export function Fields({ projector, tank }: { projector: Projector; tank: number }) {
  const { tick, entities } = useObservable(projector.frame);
  const { tuning } = projector.terms.setup as ArenaSetup;
  const turn = turnsOf(projector.feed)[tick - 1]?.[tank];
  const entity = ARENA_ENTITIES.unpack(entities)[tank];
  if (!entity) return null;
  const { x, y, facing, health, armed, stamina, immortal, power, status } = entity;
  const given = {
    x: Number((x / UNIT).toFixed(2)),
    y: Number((y / UNIT).toFixed(2)),
    direction: DIRECTION_NAMES[facing],
    immortal,
    powerups: power > 0 ? `{ 2gisDamage: ${power} }` : "{}",
  };
  const gauges = [
    ["health", health, tuning.health],
    ["armed", armed, tuning.armed.most],
    ["stamina", stamina, tuning.stamina.most],
  ] as const;
  const own = [
    [words.calls, turn?.actions.join(", ") || words.nothing],
    ...Object.entries(turn?.fields ?? {}),
  ];
  return (
    <Readout look="fields">
      <dl class="reserves">
        {gauges.map(([name, value, most]) => (
          <div key={name} class={name} style={{ "--filled": `${(100 * value) / most}%` }}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <dl>
        {[...Object.entries(given), ...own].map(([name, value], index) => (
          <div key={index} class={`${name}${value}`.length > COLUMN_LENGTH ? "long" : ""}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {status !== Status.alive && (
        <small>{status === Status.dead ? words.isDead : arenaText.disqualified}</small>
      )}
    </Readout>
  );
}
