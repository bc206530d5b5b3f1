import { DIRECTION_NAMES } from "../../../../shared/actions.ts";
import type { Turn } from "../../../../shared/bots/troupe.ts";
import { ARENA_ENTITIES, Status, UNIT } from "../../../../shared/games/arena/snapshot.ts";
import { arenaText } from "../../../../shared/text/catalogue.ts";
import { Readout } from "./readout.tsx";

const words = arenaText.bench;

interface FieldsProps {
  entities: Int32Array;
  tank: number;
  /** The turn that led to this tick. */
  turn?: Turn;
}

/** What the bot will find on `this` at the tick that is shown: its own fields, then the game's. */
export function Fields({ entities, tank, turn }: FieldsProps) {
  const entity = ARENA_ENTITIES.unpack(entities)[tank];
  if (!entity) return null;
  const { x, y, facing, health, armed, stamina, immortal, power, status } = entity;
  const given = {
    x: Number((x / UNIT).toFixed(2)),
    y: Number((y / UNIT).toFixed(2)),
    direction: DIRECTION_NAMES[facing],
    ...{ health, armed, stamina, immortal },
    powerups: power > 0 ? `{ 2gisDamage: ${power} }` : "{}",
  };
  const rows = [
    [words.calls, turn?.actions.join(", ") || words.nothing],
    ...Object.entries(turn?.fields ?? {}),
    ...Object.entries(given),
  ];
  return (
    <Readout>
      {status !== Status.alive && (
        <small>{status === Status.dead ? words.isDead : arenaText.disqualified}</small>
      )}
      <dl>
        {rows.map(([name, value], index) => (
          <div key={index}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Readout>
  );
}
