/** Reading a Tiled file as a level, and what a map maker is told when it is refused. */

import { expect, test } from "vitest";
import { readTowerMap } from "../../../../src/games/towers/model/map/read-map.ts";
import { describeTowerMapProblem } from "../../../../src/games/towers/text/map-problems.ts";
import { accepted, problemsOf } from "../../../worker/rounds.ts";

/** By tile number: 0 is an empty cell, and the game has no tile 10. */
const SYMBOLS = "_.#SE~+oAB?";
const ROAD = "S###E _.... ..~.. ..... .....";

function file({ ground = ROAD, waves = "3 normal", settings = "", layer = 'name="ground"' } = {}) {
  const rows = ground.split(" ");
  const size = `width="${rows[0].length}" height="${rows.length}"`;
  const numbers = [...rows.join("")].map((symbol) => SYMBOLS.indexOf(symbol));
  return `<map orientation="orthogonal" ${size} tilewidth="16" tileheight="16">
    <properties><property name="waves">${waves}</property>${settings}</properties>
    <tileset firstgid="1" source="towers.tsx"/>
    <layer ${layer} ${size}><data encoding="csv">${numbers}</data></layer>
  </map>`;
}

const setting = (name, type, value) => `<property name="${name}" type="${type}" value="${value}"/>`;
const withRow = (row) => ({ ground: ROAD.replace("S###E", row) });

test("a map needs only its ground and its waves, and an empty cell is free ground", () => {
  expect(accepted(readTowerMap(file()))).toStrictEqual({
    name: "",
    land: "pasture",
    width: 5,
    height: 5,
    ground: ["S###E", ".....", "..~..", ".....", "....."],
    money: 120,
    toughness: 1,
    waves: [[{ kind: "normal", count: 3, every: 1 }]],
  });
});

test("a map may have two castles, obstacles, and barriers that switch", () => {
  const ground = "..S.o .A#B. .#.#. .E.E. .....";
  const settings = setting("switches", "string", "2, 4");
  expect(accepted(readTowerMap(file({ ground, settings })))).toMatchObject({
    ground: ground.split(" "),
    switches: [2, 4],
  });
});

test("a line is a wave and commas part its groups; blank lines and remarks are skipped", () => {
  const waves = "# Opening\r\n 2 tanker every 2.5 ,8  smaller # fast, too\r\n\r\n1 boss every 4";
  expect(accepted(readTowerMap(file({ waves }))).waves).toEqual([
    [
      { kind: "tanker", count: 2, every: 2.5 },
      { kind: "smaller", count: 8, every: 1 },
    ],
    [{ kind: "boss", count: 1, every: 4 }],
  ]);
});

test.each([
  ["road-broken", withRow("S#.#E"), "does not reach the end"],
  ["road-broken", { ground: "S#... ..##E ..... ..... ....." }, "side to side"],
  ["road-broken", { ground: "S###E ..... ..S.. ..... ....." }, "every entrance"],
  ["entrance-missing", withRow("####E"), "no entrance"],
  ["road-broken", withRow("S#A#E"), "does not reach the end"],
  ["end-missing", withRow("S####"), "no end"],
  ["tile-unknown", withRow("S#?#E"), "column 2, row 0 has tile 10"],
  ["tile-outside", { layer: 'name="ground" offsetx="16"' }, "column 5, row 0"],
  ["ground-missing", { layer: 'name="road"' }, "named ground"],
  ["map-size", { ground: "SE .." }, "2×2"],
  ["wave-count", { waves: "" }, "it has 0"],
  ["wave-count", { waves: "1 boss\n".repeat(31) }, "it has 31"],
  ["group-count", { waves: new Array(13).fill("1 boss").join() }, "13 groups"],
  ["group-unreadable", { waves: "1 boss\nlots of tanks" }, 'wave 2 has "lots of tanks"'],
  ["enemy-unknown", { waves: "3 dragon" }, '"dragon"; choose from normal, tanker'],
  ["group-range", { waves: "201 normal" }, "1 to 200"],
  ["group-range", { waves: "2 normal every 0" }, "0.05 to 30"],
  ["setting-invalid", { settings: setting("land", "string", "moon") }, "land needs to be one of"],
  ["setting-invalid", { settings: setting("switches", "string", "1, x") }, "wave numbers from 2"],
  ["setting-invalid", { settings: setting("money", "int", -1) }, "money needs to be an int"],
  ["setting-invalid", { settings: setting("toughness", "float", 0) }, "toughness needs to be"],
])("%s is the refusal of %j", (code, choices, words) => {
  const problems = problemsOf(readTowerMap(file(choices)));
  expect(problems).toMatchObject([{ code }]);
  expect(describeTowerMapProblem(problems[0])).toContain(words);
});

test("faults in the road and in the waves are reported together", () => {
  const problems = problemsOf(readTowerMap(file({ ...withRow("S#.#E"), waves: "3 dragon" })));
  expect(problems).toMatchObject([{ code: "road-broken" }, { code: "enemy-unknown" }]);
});
