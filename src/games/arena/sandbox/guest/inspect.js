// @ts-check
/** @import { Format } from "./part-types.ts" */

/**
 * Lists the fields that a bot has put on its tank, and then its enemy's name, as JSON.
 *
 * @param {Format} format
 */
export default function ({ field }) {
  const MOST_FIELDS = 60;
  const LONGEST = 300;
  const GIVEN = new Set(
    "id name x y width height direction health armed stamina immortal powerups enemy map frame".split(
      " ",
    ),
  );

  return (/** @type {object} */ tank) => {
    const names = Object.keys(tank).filter((name) => !GIVEN.has(name));
    const shown = names.slice(0, MOST_FIELDS);
    const enemy = Object.getOwnPropertyDescriptor(tank, "enemy")?.value;
    return JSON.stringify([
      ...shown.map((name) => [name.slice(0, LONGEST), field(tank, name, 2).slice(0, LONGEST)]),
      ["enemy", (enemy ? field(enemy, "name", 0) : "null").slice(0, LONGEST)],
    ]);
  };
}
