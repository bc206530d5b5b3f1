import type { SessionRunner } from "../../../../main/round/session-runner.ts";
import { DIRECTION_NAMES } from "../../../../shared/actions.ts";
import { useObservable } from "../../../../ui/hooks/use-observable.ts";
import { turnsOf } from "../../host/bot-frame-source.ts";
import type { ArenaSetup } from "../../model/setup.ts";
import { ARENA_ENTITIES, Status, UNIT } from "../../model/snapshot.ts";
import { arenaText } from "../../text/index.ts";
import { ScrollPane } from "./scroll-pane.tsx";

/** The bot's `this` at the current tick, in a fixed order. */
export function Fields({ runner, tank }: { runner: SessionRunner; tank: number }) {
  const words = arenaText.debugPanel;
  const { tick, entities } = useObservable(runner.frame);
  const { tuning } = runner.config.setup as ArenaSetup;
  const turn = turnsOf(runner.frameSource)[tick - 1]?.[tank];
  const entity = ARENA_ENTITIES.unpack(entities)[tank];
  if (!entity) return null;
  const { x, y, facing, health, armed, stamina, immortal, power, status } = entity;
  const given = {
    x: Number((x / UNIT).toFixed(2)),
    y: Number((y / UNIT).toFixed(2)),
    ...{ health, armed, stamina, immortal },
  };
  const most: Record<string, number> = {
    health: tuning.health,
    armed: tuning.armed.most,
    stamina: tuning.stamina.most,
    immortal: tuning.immortality,
  };
  const lines = [
    [words.calls, turn?.actions.join(", ") || words.nothing],
    ...Object.entries(turn?.fields ?? {}),
    ["direction", DIRECTION_NAMES[facing]],
    ["powerups", power > 0 ? `{ 2gisDamage: ${power} }` : "{}"],
  ];
  return (
    <ScrollPane look="fields">
      <dl class="numbers">
        {Object.entries(given).map(([name, value]) => (
          <div
            key={name}
            class={name}
            style={{ "--filled": `${(100 * value) / (most[name] || Infinity)}%` }}
          >
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <dl>
        {lines.map(([name, value], index) => (
          <div key={index}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {status !== Status.alive && (
        <small>{status === Status.dead ? words.isDead : arenaText.disqualified}</small>
      )}
    </ScrollPane>
  );
}
