// @ts-check
/** @import { Sensors, Steering } from "./part-types.ts" */
/** @import { Anything, BotFrame, Cells, GuestConfig, Player } from "./types.ts" */

/**
 * The tank that a bot has as `this`. Commands go straight into the cells that the host reads, so
 * they still apply if the bot then throws. The methods are on a prototype, so a bot can override them.
 *
 * @param {GuestConfig} config
 * @param {Cells} cells
 * @param {Sensors} sensors
 * @param {Steering} steering
 * @param {() => number} random
 */
export default function (config, cells, sensors, steering, random) {
  const { opponents, readFrame, setFields, deathsOf } = sensors;
  const { towards, awayFrom, isInLine } = steering;
  const { rowsEnd, direction, fire, nitro } = config.slots;
  const { directions } = config;
  const NOBODY = -1;
  let enemy = NOBODY;
  let enemyDeaths = 0;
  /** @type {Player | null} */
  let shownEnemy = null;
  /** @type {BotFrame} */
  let frame;

  /** @param {number} way */
  const drive = (way) => () => {
    cells[direction] = way;
  };

  /** @type {Anything} */
  const tank = Object.create({
    up: drive(0),
    right: drive(1),
    down: drive(2),
    left: drive(3),
    /** @param {unknown} name */
    move(name) {
      for (let way = 0; way < 4; way++) if (directions[way] === name) cells[direction] = way;
    },
    fire() {
      cells[fire] = 1;
    },
    nitro() {
      cells[nitro] = 1;
    },
    /** @param {unknown} target */
    pursue(target) {
      const number = choose(target);
      if (number === NOBODY) return;
      setEnemy(number);
      tank[/** @type {string} */ (directions[towards(number)])]();
    },
    /** @param {unknown} target */
    escape(target) {
      const number = choose(target);
      if (number !== NOBODY) tank[/** @type {string} */ (directions[awayFrom(number)])]();
    },
    /** @param {unknown} target */
    locked(target) {
      const number = choose(target);
      return number !== NOBODY && isInLine(number, cells[direction]);
    },
  });

  /** The living opponent that an id or a player object means. @param {Anything} target */
  function find(target) {
    const id = typeof target === "object" && target !== null ? target.id : target;
    const number = typeof id === "number" || typeof id === "string" ? +id - 1 : NOBODY;
    return opponents[number] ? number : NOBODY;
  }

  /** A bot may also choose its enemy by assigning the field. @param {unknown} target */
  function choose(target) {
    if (target !== undefined && target !== null) return find(target);
    const assigned = tank.enemy === shownEnemy ? NOBODY : find(tank.enemy);
    return assigned === NOBODY ? enemy : assigned;
  }

  /** @param {number} number */
  function setEnemy(number) {
    enemy = number;
    enemyDeaths = number === NOBODY ? 0 : deathsOf(number);
    shownEnemy = number === NOBODY ? null : (opponents[number] ?? null);
    tank.enemy = frame.enemy = shownEnemy;
  }

  /** An enemy may have died and come back while this tank was dead. */
  function keepOrPickEnemy() {
    const kept = choose(undefined);
    if (opponents[kept] && (kept !== enemy || deathsOf(kept) === enemyDeaths)) return kept;
    const { players } = frame;
    return players.length > 0 ? find(players[(random() * players.length) | 0]) : NOBODY;
  }

  function beginTick() {
    frame = readFrame(cells[rowsEnd]);
    setFields(tank, frame);
    setEnemy(keepOrPickEnemy());
    return frame;
  }

  return { tank, beginTick };
}
