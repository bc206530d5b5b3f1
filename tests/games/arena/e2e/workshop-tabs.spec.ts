import { writeFileLink } from "../../../../src/shared/formats/link.ts";
import { expect, test } from "../../../e2e/rig/fixtures.ts";
import { boxesOf } from "../../../e2e/rig/measure.ts";
import { codeOf, ownBots } from "./rig.ts";

test("two tabs follow each other's rename, edit and deletion", async ({ arcade, newTab }) => {
  await ownBots(arcade, { Keen: "this.up();" });
  const other = await newTab();
  for (const tab of [arcade, other]) await tab.open("#/arena/edit?bot=Keen");
  await other.button("Bot").tap();
  await other.page.getByRole("textbox", { name: "Name" }).fill("Sharp");
  await codeOf(arcade).press("1");
  await arcade.heading("Sharp").waitFor();
  await other.button("Code").tap();
  await expect(codeOf(other)).toHaveText("this.up();1");
  await expect(other.heading("Sharp")).toBeVisible();

  await other.button("Bot").tap();
  await other.button("Delete").tap();
  await other.dialog("Delete this bot?").getByRole("button", { name: "Delete" }).tap();
  await arcade.dialog("Deleted in another tab").waitFor();
  await arcade.button("Keep a copy").tap();
  await expect(arcade.dialog("Deleted in another tab")).toBeHidden();
  await expect(codeOf(arcade)).toHaveText("this.up();1");
});

test("links of one long name make one bot each, whose numbers show", async ({
  arcade,
  page,
  site,
}) => {
  const name = "The mighty destroyer of worlds and tanks";
  for (const text of ["this.up();", "this.fire();", "this.fire();", "this.fire();"]) {
    await page.goto(writeFileLink(site.url, "arena", { kind: "bot", name, text }) ?? "");
    await arcade.button("Save").tap();
    await arcade.button("Test").waitFor();
  }
  await arcade.open("#/arena/bots");
  await expect(arcade.button(/^The mighty/)).toHaveCount(2);
  const [entry] = await boxesOf(arcade, ".bot-entry");
  const [number] = await boxesOf(arcade, ".bot-entry .numbered-name > :nth-child(2)");
  expect(number.name).toBe(" 2");
  expect(number.right).toBeLessThan(entry.right);
});
