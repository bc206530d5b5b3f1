import type { Page } from "@playwright/test";

/** Saves the screen as `<path>.png`, and each further screenful of what scrolls with a number. */
export async function saveScreenfuls(page: Page, path: string): Promise<void> {
  const pane = await page.evaluateHandle(() => {
    const layer = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    return [layer, ...layer.querySelectorAll("*")].find(
      (box) =>
        box.scrollHeight > box.clientHeight + 24 && getComputedStyle(box).overflowY === "auto",
    );
  });
  const scrollOn = (box) => {
    if (!box || box.scrollHeight - box.clientHeight - box.scrollTop < 24) return false;
    box.scrollBy({ top: box.clientHeight * 0.85, behavior: "instant" });
    return true;
  };
  await pane.evaluate((box) => box?.scrollTo({ top: 0, behavior: "instant" }));
  await page.screenshot({ path: `${path}.png` });
  for (let count = 2; await pane.evaluate(scrollOn); count++) {
    await page.screenshot({ path: `${path}_${count}.png` });
  }
}
