/** Rounds that were recorded in English are taken up just before their end, and then watched. */

import { pinnedRounds } from "../../../../tools/pinned-rounds.ts";
import { campaignConfig, playOut } from "../../../games/towers/played-rounds.ts";
import { backupOf, rerunInNode } from "../../rig/recordings.ts";
import { ANY } from "../messages.ts";
import type { Visitor } from "../visitor.ts";

/** A pinned round, and how many of its seats people take. */
type Ending = [game: string, name: string, people: number];

export const WINS: Ending[] = [
  ["tanks", "level 13, normal, autopilot, carried", 1],
  ["woods", "level 11, that retry won at a nearer door", 1],
  ["towers", "sniper towers of each tier aim at the strongest", 1],
  ["muncher", "a keeper is eaten as it leaves the shed, 1", 1],
];

export const OTHER_ENDINGS: Ending[] = [
  ["tanks", "normal, firing at the eagle", 1],
  ["tanks", "level 6, four", 1],
  ["tanks", "versus 1, two", 2],
  ["tanks", "teams 1, four", 1],
  ["woods", "shut door, normal", 1],
  ["woods", "woods 3, four", 1],
  ["towers", "pair, hard, random commands", 2],
  ["muncher", "maze 3, four", 1],
  ["muncher", "orchard, autopilot", 1],
  ["muncher", "hunt 2, three", 1],
  ["arena", "drive, four", 1],
];

const suspended = new Map<string, ReturnType<typeof suspend>>();

const idOf = ([game, name]: Ending) => `${game} ${name}`.replace(/\W+/g, "-").slice(0, 32);

async function suspend(ending: Ending) {
  const [game, name, people] = ending;
  const whole = pinnedRounds(game).find((round) => round.name === name).replay;
  const seats = whole.seats.map((_, seat) => ({ name: "", computer: seat >= people }));
  const replay = { ...(await rerunInNode(whole, whole.ticks - 1)).replay, seats };
  return { id: idOf(ending), shelf: "suspended", savedAt: 1, replay };
}

export async function store(visitor: Visitor, endings: Ending[]): Promise<void> {
  const rounds = [];
  for (const ending of endings) {
    if (!suspended.has(idOf(ending))) suspended.set(idOf(ending), suspend(ending));
    rounds.push(await suspended.get(idOf(ending)));
  }
  await visitor.loadBackup(backupOf({ rounds }));
}

/** They must have been stored. */
export async function results(visitor: Visitor, endings: Ending[]): Promise<void> {
  const restoreTimers = await visitor.page.evaluateHandle(skipShortTimers);
  for (const ending of endings) {
    await visitor.open(`#/${ending[0]}/continue?round=${idOf(ending)}`);
    await visitor.arcade.dialog(visitor.say("round.paused")).waitFor();
    await visitor.press("app.continue");
    await visitor.stop(`result of ${idOf(ending)}`, "dialog.result");
  }
  await restoreTimers.evaluate((restore) => restore());
}

/** A loss that offers both retries, and the pause menu and the result of a retry from a wave. */
export async function retries(visitor: Visitor): Promise<void> {
  const loss = playOut(campaignConfig({ level: 2 }), 3);
  const setup = { ...loss.replay.setup, ...loss.result.retry.changes };
  const win = playOut({ ...loss.replay, setup });
  const rounds = [];
  for (const [id, { replay: whole }] of Object.entries({ loss, win })) {
    const { replay } = await rerunInNode(whole, whole.ticks - 1);
    rounds.push({ id, shelf: "suspended", savedAt: 1, replay });
  }
  await visitor.loadBackup(backupOf({ rounds }));
  for (const { id } of rounds) {
    await visitor.open(`#/towers/continue?round=${id}`);
    await visitor.stop(`pause before a ${id}`, visitor.text("round.noMedal"));
    await visitor.press("app.continue");
    await visitor.stop(`result of a ${id}`, "dialog.result");
  }
  await visitor.visit("#/towers", ".resume");
}

/** Runs in the page. Counting down before each round would take most of the tour's time. */
function skipShortTimers(): () => void {
  const { setTimeout } = window;
  window.setTimeout = (work, delay, ...rest) => setTimeout(work, delay < 500 ? 0 : delay, ...rest);
  return () => void Object.assign(window, { setTimeout });
}

export async function waitingRounds(visitor: Visitor): Promise<void> {
  await visitor.open("#/");
  await visitor.stop("home with rounds to continue", ".resume");
  await visitor.open("#/tanks");
  await visitor.stop("a menu with rounds to continue", ".resume");
  await visitor.visit("#/muncher/unfinished", ".resume");
  await visitor.press("app.putAway");
  await visitor.stop("a round that is put away", visitor.button("app.undo"));
  await visitor.press("app.undo");
  await visitor.button("app.undo").waitFor({ state: "detached" });
}

/** A round of tanks must have been won. */
export async function pauseAndReplays(visitor: Visitor): Promise<void> {
  const { arcade, page, say } = visitor;
  await visitor.open("#/tanks/play?level=1&seed=7&difficulty=easy");
  await arcade.expectStatus("playing");
  await page.keyboard.press("p");
  await visitor.stop("pause", "dialog");
  await visitor.peek("app.settings");
  await visitor.press("app.continue");
  await page.keyboard.press("Escape");
  await visitor.stop("the question of leaving", arcade.dialog(say("round.leave")));
  await visitor.visit("#/", ".resume");
  await visitor.visit("#/tanks/replays", ".entry");
  await visitor.peek("sharing.paste");
  await visitor.peek("menus.replays.remove");
  await visitor.press(visitor.named(ANY + say("menus.replays.outcomes.won") + ANY));
  await visitor.stop("the viewer", ".transport");
  await visitor.peek("sharing.share");
}

export async function records(visitor: Visitor): Promise<void> {
  for (const game of ["woods", "muncher"]) {
    await visitor.visit(`#/${game}/replays`, ".entry");
    await visitor.open(`#/${game}/levels`);
    await visitor.stop(`${game} levels with records`, ".level .name:not(:empty)");
  }
}

/** A race that four computers have all but finished is taken up by two people. */
export async function party(visitor: Visitor): Promise<void> {
  const race: Ending[] = [["muncher", "race, four", 2]];
  await store(visitor, race);
  await results(visitor, race);
  // A result ignores keys for a moment, in case they are still meant for the round.
  await visitor.tile("round.tally").click();
  await visitor.stop("the tally", ".tally-table");
  // Until the focus has been moved by key, Enter is a fire key that joins the party.
  await visitor.page.keyboard.press("Tab");
  const player = visitor.say("app.player", { number: 2 });
  await visitor.press(visitor.button("party.joinSeat", { player }));
  await visitor.press("party.addComputer");
  await visitor.press("app.games.tanks.title");
  await visitor.button("app.games.tanks.modes.teams.name").click();
  await visitor.stop("a party of three, in teams", visitor.button("party.changeSides"));
}
