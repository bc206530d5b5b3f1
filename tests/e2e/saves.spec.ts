/** Nothing that a player would want back leaves without their say. */

import { modeOf } from "../../src/games/modes.ts";
import { GAME_IDS } from "../../src/games/registry.ts";
import { createSimulation } from "../../src/worker/simulation.ts";
import { wonRound } from "../games/tanks/e2e/rig.ts";
import * as towers from "../games/towers/e2e/rig.ts";
import { eventually } from "./rig/arcade.ts";
import { loadBackup } from "./rig/files.ts";
import { DESKTOP, expect, test } from "./rig/fixtures.ts";
import { ROUNDS } from "./rig/games.ts";
import { backupOf, backupSuspendedAt, recordDemo, rerunInNode } from "./rig/recordings.ts";
import { stored, suspendedTicks } from "./rig/storage.ts";

const RUN = "#/tanks/continue?round=suspended";

async function loadRun(arcade, tick = 900) {
  await loadBackup(arcade, await backupSuspendedAt((await wonRound()).replay, tick));
}

test("every unfinished run waits and can be told apart, and looks share one place", async ({
  arcade,
  page,
}) => {
  const { replay } = await wonRound();
  const seats = [{ name: "", computer: false }];
  const rounds = [];
  for (const tick of [600, 900, 1200, 1500]) {
    const part = { ...(await rerunInNode(replay, tick)).replay, seats };
    rounds.push({ id: `run${tick}`, shelf: "suspended", savedAt: tick, replay: part });
  }
  await loadBackup(arcade, backupOf({ rounds }));
  for (const level of [2, 3, 4, 5]) {
    await arcade.open(`#/tanks/play?level=${level}&seed=7`);
    await eventually(() => arcade.inspect()).toMatchObject({ state: { setup: { level } } });
    await arcade.pause();
  }
  await arcade.open("#/tanks");
  await page.reload();
  await arcade.button("All 5 unfinished").tap();
  await expect(arcade.button(/^Continue · /)).toHaveText([
    ...["0:25", "0:20", "0:15", "0:10"].map((time) => new RegExp(`Level 1Lives \\d .*${time}`)),
    /Level 5/,
  ]);
  await expect(arcade.button(/^Continue · /).first()).toContainText(/Score [\d,]+/);
  await arcade.button(/0:10/).tap();
  await eventually(() => arcade.inspect()).toMatchObject({ tick: 600, status: "paused" });
});

test("putting a run away can be undone, at once or later from Replays", async ({ arcade }) => {
  await loadRun(arcade);
  await arcade.open("#/tanks");
  await arcade.button(/^Put this round away/).tap();
  await expect(arcade.button(/^Continue · /)).toBeHidden();
  await arcade.button("Undo").tap();
  await arcade.button(/^Continue · /).waitFor();
  await arcade.button(/^Put this round away/).press("Enter");
  await arcade.button("Replays").press("Enter");
  await arcade.button("Play on").tap();
  await eventually(() => arcade.inspect()).toMatchObject({ tick: 900, status: "paused" });
  await expect(arcade.dialog("Paused")).not.toContainText("sets no record");
  await eventually(() => suspendedTicks(arcade)).toEqual([900]);
});

test.describe("with keys", () => {
  test.use(DESKTOP);

  test("Restart can be undone, also after a reload", async ({ arcade, page }) => {
    await loadRun(arcade);
    await arcade.open(RUN);
    for (const reloads of [false, true]) {
      await arcade.button("Restart").press("Enter");
      await arcade.expectStatus("playing");
      await arcade.runUntil(2);
      if (reloads) {
        await eventually(() => page.evaluate(() => history.state.replaced)).toBe("suspended");
        await page.reload();
      }
      const place = reloads ? arcade.dialog("Paused") : page;
      await place.getByRole("button", { name: "Undo restart" }).click();
      await eventually(() => arcade.inspect()).toMatchObject({ tick: 900, status: "paused" });
      await eventually(() => suspendedTicks(arcade)).toEqual([900]);
    }
  });

  test("after several quick restarts, Undo leads back to the run, and they leave nothing", async ({
    arcade,
    page,
  }) => {
    await loadRun(arcade);
    await arcade.open(RUN);
    for (let restart = 0; restart < 3; restart++) {
      await arcade.button("Restart").press("Enter");
      await arcade.expectStatus("playing");
      await page.keyboard.press("KeyP");
    }
    await arcade.dialog("Paused").getByRole("button", { name: "Undo restart" }).click();
    await eventually(() => arcade.inspect()).toMatchObject({ tick: 900 });
    expect((await stored(arcade)).rounds).toMatchObject([{ id: "suspended" }]);
  });

  test("a paused round that another tab has finished shows its result", async ({
    arcade,
    newTab,
  }) => {
    await loadRun(arcade, (await wonRound()).replay.ticks - 30);
    await arcade.open(RUN);
    await arcade.expectStatus("paused");
    const other = await newTab();
    await other.open(RUN);
    await other.button("Continue").click();
    await other.page.keyboard.down("KeyA");
    await other.dialog("Victory!").waitFor();
    await arcade.button("Continue").click();
    await arcade.dialog("Victory!").waitFor();
    expect((await stored(arcade)).rounds).toHaveLength(2);
  });

  const WITH_COMPUTER = { "tanks with the computer": `${ROUNDS.tanks}&partner=computer` };
  for (const [name, address] of Object.entries({ ...ROUNDS, ...WITH_COMPUTER })) {
    test(`a page that closes before the worker can answer loses no move: ${name}`, async ({
      arcade,
      page,
      newTab,
    }) => {
      await arcade.play(address);
      await eventually(() => suspendedTicks(arcade)).toHaveLength(1);
      await page.keyboard.down("KeyD");
      await arcade.runFor(20);
      // From here the page can store nothing but what it writes synchronously.
      await page.evaluate(() => {
        IDBDatabase.prototype.transaction = () => {
          throw new DOMException("Closing", "InvalidStateError");
        };
      });
      const seen = await arcade.round();
      await page.close({ runBeforeUnload: true });

      const next = await newTab();
      await next.open();
      await eventually(async () => (await suspendedTicks(next))[0]).toBeGreaterThanOrEqual(
        seen.tick,
      );
      const [{ replay }] = (await stored(next)).rounds;
      expect((await rerunInNode(replay, seen.tick)).state).toEqual(seen.state);
      await eventually(async () => Object.keys((await stored(next)).local).join()).not.toMatch(
        /journal/,
      );
    });
  }
});

test("a tower that is built just as the page reloads is there", async ({
  arcade,
  page,
  thumbs,
}) => {
  await arcade.play(towers.SOLO);
  const cell = (await towers.stateOf(arcade)).setup.map.ground.join("").indexOf(".");
  await towers.tapCell(arcade, thumbs, cell);
  const choice = arcade.control("p1-build-normal");
  await thumbs.tap(choice);
  await choice.and(page.getByRole("button", { pressed: true })).waitFor();
  await Promise.all([
    page.waitForEvent("load"),
    choice.evaluate((button: HTMLElement) => {
      button.click();
      dispatchEvent(new Event("pagehide"));
      location.reload();
    }),
  ]);
  await arcade.expectStatus("paused");
  expect((await towers.stateOf(arcade)).towers).toMatchObject([{ cell, kind: "normal" }]);
});

for (const game of GAME_IDS.filter((id) => modeOf(id).players.max > 0)) {
  test(`a result outlasts a reload and its replay, and the next level waits: ${game}`, async ({
    arcade,
    page,
  }) => {
    const { replay } = await recordDemo(game, 1, 1);
    await loadBackup(arcade, await backupSuspendedAt(replay, replay.ticks - 1));
    await arcade.open(`#/${game}/continue?round=suspended`);
    await arcade.button("Continue").tap();
    await arcade.button("Next level").waitFor();
    const result = await page.getByRole("dialog").textContent();

    await page.reload();
    await expect(page.getByRole("dialog")).toHaveText(result);
    await arcade.button("Replay").tap();
    await arcade.button("Close").tap();
    await expect(page.getByRole("dialog")).toHaveText(result);

    await arcade.open(`#/${game}`);
    await arcade.button(/^Continue · Level 2/).tap();
    await arcade.expectStatus("playing");
    const { carry } = (await arcade.round()).state.setup;
    expect(carry).toEqual((await createSimulation().verify(replay)).value.result.carry);
    expect(await suspendedTicks(arcade)).toHaveLength(1);
  });
}

test("replays can be pinned, and clearing spares the pinned, the best and the unfinished", async ({
  arcade,
  page,
}) => {
  const { replay } = await wonRound();
  const seats = [{ name: "", computer: false }];
  const played = (id, changes) => ({
    id: `round${id}`,
    shelf: "played",
    savedAt: id,
    replay: { ...replay, seats, seed: id, ...changes },
  });
  const losses = Array.from({ length: 30 }, (_, id) =>
    played(id + 2, { result: { outcome: "lost", score: id } }),
  );
  await loadBackup(
    arcade,
    backupOf({ rounds: [played(0), played(1, { result: null }), ...losses] }),
  );
  await arcade.open("#/tanks/replays");
  await expect(arcade.button(/· Lost/)).toHaveCount(20);
  await arcade.button("12 more").tap();
  await expect(arcade.button(/· Lost/)).toHaveCount(30);
  await arcade.button("Pin this replay").first().tap();
  await page.getByRole("heading", { name: "Pinned" }).waitFor();
  await arcade.button("Clear old replays").tap();
  await arcade.dialog("Delete 29 replays?").getByRole("button", { name: "Delete" }).tap();
  await eventually(async () => (await stored(arcade)).rounds.map(({ id }) => id)).toEqual([
    "round0",
    "round1",
    "round31",
  ]);
});

test("a backup's settings replace the player's own only if they say so", async ({
  arcade,
  page,
}) => {
  const nickname = page.getByLabel("Player 1: nickname");
  await arcade.open("#/settings");
  await nickname.fill("Ada");
  for (const [answer, name] of [
    ["Keep mine", "Ada"],
    ["Use the backup's", ""],
  ]) {
    await loadBackup(arcade, backupOf({}));
    await arcade.button(answer).tap();
    await expect(nickname).toHaveValue(name);
  }
});
