import { deflateRawSync } from "node:zlib";
import { writeBackup } from "../../src/shared/formats/backup.ts";
import { writeFile } from "../../src/shared/formats/file.ts";
import { REPLAY, type Replay } from "../../src/shared/formats/replay.ts";
import { DEFAULT_SETTINGS } from "../../src/shared/formats/settings.ts";
import { wonRound } from "../games/tanks/e2e/rig.ts";
import { chooseFile, loadBackup, pasteLink } from "./rig/files.ts";
import { DESKTOP, expect, test } from "./rig/fixtures.ts";
import { backupSuspendedAt } from "./rig/recordings.ts";
import { stored } from "./rig/storage.ts";

test.use(DESKTOP);

const cutShort = (text: string) => text.slice(0, text.length / 2);
const altered = (text: string) => text.replace('"practice":false', '"practice":true');
const newer = (text: string) => text.replace(/"version":\d+/, '"version":99');

function linkTo(file: string): string {
  return `#/replay?data=${deflateRawSync(file).toString("base64url")}`;
}

function withSetup(replay: Replay, changes: object): Replay {
  return { ...replay, setup: { ...replay.setup, ...changes } };
}

/** Its settings and progress are sound, and would show if they were taken. */
function backupOf(replay: Replay): string {
  return writeBackup({
    settings: { ...DEFAULT_SETTINGS, muted: true },
    progress: [{ game: "tanks", difficulty: "hard", level: 9, won: true, score: 1, medals: [] }],
    rounds: [{ id: "offered", shelf: "played", savedAt: 2, replay }],
    userFiles: [],
    unreadable: [],
  });
}

test("a truncated, altered, oversized or newer file or link is refused, and changes nothing", async ({
  arcade,
  page,
}) => {
  const { text, replay } = await wonRound();
  await loadBackup(arcade, await backupSuspendedAt(replay, 60));
  const before = await stored(arcade);

  /** Neighbouring cases have different reasons, so that no message is mistaken for the next. */
  async function expectRefusals(offer: (input: string) => Promise<void>, cases: string[][]) {
    for (const [reason = "", input = ""] of cases) {
      await offer(input);
      await page.getByRole("alert").filter({ hasText: reason }).waitFor();
      expect(await stored(arcade), reason).toEqual(before);
    }
  }

  const backup = backupOf(replay);
  await expectRefusals(
    (file) => chooseFile(arcade, "Load a backup", file),
    [
      ["cut short", cutShort(backup)],
      ["altered", altered(backup)],
      ["newer version (format 99", newer(backup)],
      ["not a Pocket Arcade backup", text],
    ],
  );

  const reseeded = writeFile(REPLAY, { ...replay, seed: replay.seed + 1 });
  await arcade.open("#/tanks/replays");
  await expectRefusals(
    (file) => chooseFile(arcade, "Open a file", file),
    [
      ["cut short", cutShort(text)],
      ["altered", altered(text)],
      ["the limit is 16 MB", text.padEnd(REPLAY.maxBytes + 1)],
      ["newer version (format 99", newer(text)],
      ["does not play out as recorded", reseeded],
      ["newer version (rules 999", writeFile(REPLAY, withSetup(replay, { rules: 999 }))],
      ["not allowed", writeFile(REPLAY, withSetup(replay, { map: null }))],
    ],
  );

  const links = [
    ["the link is cut short", cutShort(linkTo(text))],
    ["altered", linkTo(altered(text))],
    ["the limit is 8 kB", linkTo(text).padEnd(9000, "A")],
    ["newer version (format 99", linkTo(newer(text))],
    ["does not play out as recorded", linkTo(reseeded)],
  ];
  await expectRefusals((link) => pasteLink(arcade, link), links);
  await expectRefusals((link) => arcade.open(link), links);
  expect(await arcade.inspect()).toBeNull();
});

test("a round that cannot be played does not hold back its backup, and says why when opened", async ({
  arcade,
  page,
}) => {
  const { replay } = await wonRound();
  await loadBackup(arcade, backupOf(withSetup(replay, { rules: 999 })));
  expect((await stored(arcade)).progress).toHaveLength(1);
  await arcade.open("#/tanks/watch?round=offered");
  await expect(page.getByRole("alert")).toContainText("newer version (rules 999");
});
