/** The lessons and the opponents, played through the real sandbox and rules. */

import { describe, expect, test } from "vitest";
import { playMatch } from "../../../../src/games/arena/cli/bots/play-match.ts";
import { arenaInfo } from "../../../../src/games/arena/info.ts";
import {
  lessonSource,
  OPPONENTS,
  rivalSource,
} from "../../../../src/games/arena/model/bot-library.ts";
import { fixtures, leagueTable } from "../../../../src/games/arena/model/league.ts";
import { LESSONS, lessonLevel } from "../../../../src/games/arena/model/lessons.ts";
import { matchLevel } from "../../../../src/games/arena/model/level.ts";
import { lessonText } from "../../../../src/games/arena/text/index.ts";
import { range } from "../../../worker/rounds.ts";
import { directChannel } from "./stage.ts";

const channel = directChannel();

function play(sources, map, seed) {
  const entrants = sources.map((source) => ({ name: "bot", file: "bot.js", source }));
  return playMatch(channel, { entrants, map, seed });
}

test("every lesson has its level and its words", () => {
  expect([LESSONS.length, Object.keys(lessonText.lessons).length]).toEqual([8, 8]);
  expect(arenaInfo.modes.usual.levels.count).toBe(8);
});

describe.each(range(LESSONS.length, 1))("lesson %i", (lesson) => {
  const rivals = LESSONS[lesson - 1].rivals.map(rivalSource);
  const outcomeOf = async (source, seed) =>
    (await play([source, ...rivals], lessonLevel(lesson), seed)).replay.result.outcome;

  test("is passed by its solution", async () => {
    for (const seed of [1, 2]) {
      expect(await outcomeOf(lessonSource(lesson, "solution"), seed)).toBe("won");
    }
  });

  test("is not passed by an empty bot, nor by the code that it starts with", async () => {
    expect(await outcomeOf("", 1)).toBe("lost");
    expect(await outcomeOf(lessonSource(lesson, "start"), 1)).toBe("lost");
  });
});

test("the opponents rank in their stated order over a league", async () => {
  const duels = [];
  for (const { sides, seed } of fixtures(OPPONENTS.length, 1, 1)) {
    const sources = sides.map((side) => rivalSource(OPPONENTS[side]));
    duels.push({ sides, standings: (await play(sources, matchLevel(), seed)).standings });
  }
  const table = leagueTable(OPPONENTS.length, duels);
  expect(table.map(({ entrant, place }) => [place, OPPONENTS[entrant]])).toEqual(
    OPPONENTS.toReversed().map((opponent, index) => [index + 1, opponent]),
  );
});
