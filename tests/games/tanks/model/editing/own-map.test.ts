import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { levelPath } from "../../../../../src/games/levels.ts";
import { LEVELS } from "../../../../../src/games/tanks/info.ts";
import { openField } from "../../../../../src/games/tanks/model/editing/open-field.ts";
import { fromUserFile, toUserFile } from "../../../../../src/games/tanks/model/editing/own-map.ts";
import { blankDraft } from "../../../../../src/games/tanks/model/map/draft.ts";
import { readDraft } from "../../../../../src/games/tanks/model/map/read-draft.ts";
import { readFileLink, writeFileLink } from "../../../../../src/shared/formats/link.ts";

const SITE = "https://someone.example.org/pocket-arcade/";

test("every built-in level travels whole in a link that fits a QR code", () => {
  for (let level = 1; level <= LEVELS; level++) {
    const content = readFileSync(`.${levelPath("tanks", level)}`);
    const { draft = blankDraft(5, 5) } = readDraft({ main: { name: "level.tmx", content } });
    const link = writeFileLink(SITE, "tanks", toUserFile({ draft })) ?? "";
    const work = readFileLink(link, "tanks");
    expect(draft.width).toBe(13);
    expect(link.length).toBeLessThanOrEqual(1000);
    expect(work.ok && fromUserFile(work.value)).toEqual({ ok: true, value: { draft } });
  }
});

test("an unfinished map is stored with its whole name and its origin", () => {
  const map = {
    draft: { ...blankDraft(5, 128), name: "<b>".repeat(20) },
    origin: { file: "a.tmx", digest: 7 },
  };
  expect(fromUserFile(toUserFile(map))).toEqual({ ok: true, value: map });
});

test("a user file that is no map, a broken map and a newer map are each refused for that", () => {
  const work = toUserFile({ draft: openField("Field") });
  const codeOf = (text: string) => {
    const read = fromUserFile({ ...work, text });
    return read.ok || read.problems[0]?.code;
  };
  expect(codeOf("function think() {}")).toBe("wrong-format");
  expect(codeOf(work.text.replace('"width":13', '"width":14'))).toBe("invalid");
  expect(codeOf(work.text.replace('"version":1', '"version":2'))).toBe("newer-format");
});
