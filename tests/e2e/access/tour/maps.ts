import { importFiles } from "../../../games/tanks/e2e/maps-rig.ts";
import { ANY } from "../messages.ts";
import { TYPED, type Visitor } from "../visitor.ts";

const key = (name: string) => `tanks/mapMaker.${name}`;

export async function maps(visitor: Visitor): Promise<void> {
  const { arcade, page, say } = visitor;
  await visitor.visit("#/tanks/maps");
  await importFiles(arcade, { [TYPED.map]: "<map" }, say(key("list.import")));
  await visitor.stop("an import", visitor.text(key("importing.refused")));
  await page.keyboard.press("Escape");
  await visitor.peek(key("list.create"));
  await visitor.press(key("list.create"));
  await visitor.press(visitor.tile(key("list.openField")));
  await visitor.stop("the map editor", ".map-field");
  await visitor.peek("map settings", visitor.button(key("setup.of"), { map: ANY }), async () => {
    for (const tab of ["size", "enemies"]) {
      await visitor.press(key(`setup.tabs.${tab}`));
      await visitor.look(`a map's ${tab}`);
    }
  });
  await visitor.visit("#/tanks/maps", ".levels .name");
  let link = "";
  await visitor.peek("a map", page.locator(".page-body > .levels button").first(), async () => {
    await visitor.peek(key("actions.rename"));
    await visitor.peek(key("actions.remove"));
    await visitor.peek("sharing a map", visitor.button("sharing.share"), async () => {
      link = await page.getByRole("textbox", { name: say("sharing.link") }).inputValue();
    });
  });
  await visitor.open(new URL(link).hash);
  await visitor.stop("a shared map", ".shared-map");
}
