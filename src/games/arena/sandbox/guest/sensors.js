// @ts-check
/** @import { Anything, BotFrame, Cells, GuestConfig, Player } from "./types.ts" */

/**
 * Turns the entities' rows into a tank's fields and its frame. Everything is built anew each
 * tick, so whatever a bot did to the last one is forgotten. A tank's id is its number plus one.
 *
 * @param {GuestConfig} config
 * @param {Cells} rows
 */
export default function (config, rows) {
  const { self, names, unit, tankSize, directions, rowLength, width, height } = config;
  const { id, x, y, type, status, tank: owner, facing, power } = config.columns;
  const { health, armed, stamina, immortal, kills, deaths } = config.columns;
  const { alive } = config.statuses;
  const { shell } = config.types;
  const POWER_UP = "2gisDamage";
  const ACROSS = [0, 1, 0, -1];
  const DOWN = [-1, 0, 1, 0];
  const tanks = names.length;
  /** @type {(Player | null)[]} */
  const opponents = names.map(() => null);

  /** @param {number} number @param {number} row */
  const player = (number, row) => ({
    id: number + 1,
    name: names[number],
    x: rows[row + x] / unit,
    y: rows[row + y] / unit,
    width: tankSize,
    height: tankSize,
    direction: directions[rows[row + facing]],
    health: rows[row + health],
    immortal: rows[row + immortal],
    kill: rows[row + kills],
    death: rows[row + deaths],
    powerups: rows[row + power] > 0 ? [{ type: POWER_UP, left: rows[row + power] }] : [],
  });

  /** @param {number} row */
  const flyingShell = (row) => ({
    id: rows[row + id],
    x: rows[row + x] / unit,
    y: rows[row + y] / unit,
    vector: [ACROSS[rows[row + facing]], DOWN[rows[row + facing]]],
    shooter: rows[row + owner] + 1,
    shooterId: rows[row + owner] + 1,
  });

  /** @param {number} row */
  const lyingPowerUp = (row) => ({
    type: POWER_UP,
    left: rows[row + power],
    x: rows[row + x] / unit,
    y: rows[row + y] / unit,
    width: tankSize,
    height: tankSize,
    appearIn: 0,
  });

  /** @param {number} rowsEnd @returns {BotFrame} */
  function readFrame(rowsEnd) {
    const players = [];
    const shells = [];
    const powerups = [];
    let row = 0;
    for (let number = 0; number < tanks; number++, row += rowLength) {
      if (number === self || rows[row + status] !== alive) opponents[number] = null;
      else players[players.length] = opponents[number] = player(number, row);
    }
    for (; row < rowsEnd; row += rowLength) {
      if (rows[row + type] !== shell) powerups[powerups.length] = lyingPowerUp(row);
      else if (rows[row + status] === alive) shells[shells.length] = flyingShell(row);
    }
    return { players, enemy: null, shells, powerups, map: { size: { x: width, y: height } } };
  }

  /** @param {Anything} tank @param {BotFrame} frame */
  function setFields(tank, frame) {
    const row = self * rowLength;
    tank.id = self + 1;
    tank.name = names[self];
    tank.x = rows[row + x] / unit;
    tank.y = rows[row + y] / unit;
    tank.width = tankSize;
    tank.height = tankSize;
    tank.direction = directions[rows[row + facing]];
    tank.health = rows[row + health];
    tank.armed = rows[row + armed];
    tank.stamina = rows[row + stamina];
    tank.immortal = rows[row + immortal];
    tank.powerups = rows[row + power] > 0 ? { [POWER_UP]: rows[row + power] } : {};
    tank.map = frame.map;
    tank.frame = frame;
  }

  /** @param {number} number @returns {number} */
  const deathsOf = (number) => rows[number * rowLength + deaths];

  return { opponents, readFrame, setFields, deathsOf };
}
