import { expect } from "@playwright/test";
import type { Arcade } from "../../rig/arcade.ts";
import { enterRoom, openRoom, shootOwnEagle } from "../../rig/lobby.ts";
import type { ProxiedRelay } from "../../rig/relay.ts";
import { ANY } from "../messages.ts";
import { TYPED, type Visitor } from "../visitor.ts";

export async function joining(visitor: Visitor): Promise<void> {
  await visitor.visit("#/join");
  await visitor.visit(`#/join/${TYPED.badCode}`, ".warning");
  await visitor.visit(`#/join/${TYPED.code}`, ".code-form");
}

/** The visitor hosts `other`, which is in English, and later becomes its guest. */
export async function room(visitor: Visitor, other: Arcade, relay: ProxiedRelay): Promise<void> {
  const { arcade, page } = visitor;
  const code = await openRoom(arcade, "#/arena/host?as=screen");
  await visitor.look("a television's lobby");
  await visitor.press("online.device.roles.player");
  await visitor.press("online.choice.change");
  await visitor.stop("the choice of bots", "dialog .bot-card");
  await visitor.press("app.games.tanks.title");
  await visitor.press("app.difficulties.hard");
  await visitor.stop("the choice of a level", "dialog .level .name:not(:empty)");
  await visitor.press(visitor.tile("app.level", { level: 5 }));
  await enterRoom(other, code);
  await expect(arcade.control("start-round")).toBeEnabled();
  await visitor.look("a host's lobby");
  await visitor.peek("online.invite.enlarge");
  await visitor.peek("removing a guest", visitor.button("online.seats.remove", { name: ANY }));

  await visitor.press("online.hosting.start");
  await arcade.expectStatus("playing");
  await page.keyboard.press("p");
  await visitor.stop("a shared pause", "dialog");
  await relay.kill();
  await visitor.stop("a pause with no connection", visitor.button("online.round.later"));
  await relay.start();
  await visitor.button("online.leave.action").waitFor();
  await visitor.press("app.continue");
  await shootOwnEagle(arcade);
  await visitor.look("a host's result");
  await visitor.press("online.emotes.title");
  await visitor.look("a result's picture messages");

  await enterRoom(arcade, await openRoom(other, "#/muncher/host?level=1"));
  await visitor.stop("a guest's lobby", visitor.text("muncher/play.levelNames.1"));
}

/** The visitor must be in the lobby of `host`. */
export async function guestRound(visitor: Visitor, host: Arcade): Promise<void> {
  await host.control("start-round").click();
  await visitor.arcade.runUntil(1);
  await visitor.look("a guest's round");
  await host.pause();
  await visitor.stop("a guest's pause", "dialog");
  await host.button("Leave").press("Enter");
  await host.dialog("Leave this room?").getByRole("button", { name: "Leave" }).press("Enter");
  await visitor.stop("a host that has left", visitor.text("online.round.left", ONE));
}

const ONE = { names: ANY, count: 1 };
