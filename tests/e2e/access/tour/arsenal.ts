/** A late round of Tower Defense: seven towers, two specialisations, an ability and an enemy's card. */

import { cellsHolding, Ground } from "../../../../src/games/towers/model/ground.ts";
import { TOWER_KINDS } from "../../../../src/games/towers/model/kinds.ts";
import { buy, expectEnemies, LATE_TRIAL, stateOf, tapCell } from "../../../games/towers/e2e/rig.ts";
import { Thumbs } from "../../rig/thumbs.ts";
import type { Visitor } from "../visitor.ts";

export async function arsenal(visitor: Visitor): Promise<void> {
  const { arcade, page } = visitor;
  await visitor.open(LATE_TRIAL);
  await arcade.expectStatus("playing");
  await page.locator(".opening").waitFor({ state: "hidden" });
  const thumbs = new Thumbs(await page.context().newCDPSession(page));
  const pick = async (control: string) => {
    await thumbs.tap(arcade.control(`p1-${control}`));
    await visitor.stop(
      control,
      arcade.control(`p1-${control}`).and(page.locator("[aria-pressed=true]")),
    );
  };
  await visitor.look("a trial's restriction");

  const { map } = (await stateOf(arcade)).setup;
  const [[obstacle = 0], [cell = 0]] = [
    cellsHolding(map, Ground.obstacle),
    cellsHolding(map, Ground.free),
  ];
  await tapCell(arcade, thumbs, obstacle);
  await visitor.stop("an obstacle", arcade.control("p1-clear"));
  await tapCell(arcade, thumbs, cell);
  for (const kind of TOWER_KINDS) await pick(`build-${kind}`);
  await tapCell(arcade, thumbs, obstacle);
  for (const tier of [1, 2, 3]) await buy(arcade, thumbs, { cell, kind: "sniper", tier });
  await tapCell(arcade, thumbs, cell);
  await visitor.stop("two specialisations", arcade.control("p1-upgrade-slayer"));
  await pick("upgrade-slayer");
  await tapCell(arcade, thumbs, obstacle);

  await thumbs.tap(arcade.control("p1-preview"));
  await visitor.stop("an enemy's card", ".info-card:has(.portrait)");
  await thumbs.tap(arcade.control("p1-start"));
  await expectEnemies(arcade);
  await pick("barrage");
}
