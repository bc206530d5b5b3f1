import { BUDGETS, kilobytes, weighApp } from "../../tools/bench/parts/weights.ts";
import { expect, test } from "./rig/fixtures.ts";
import { FOLDER } from "./rig/site.ts";

test("every download stays within its budget in bytes", async ({ page, site }) => {
  const downloads = await weighApp(page, site.url, FOLDER);
  for (const row of Object.keys(BUDGETS) as (keyof typeof BUDGETS)[]) {
    const [{ name, limit }, weight] = [BUDGETS[row], kilobytes(downloads[row])];
    const message = `${name}, in kB; "npx tsx tools/bench/bytes.ts --files" lists its files`;
    expect.soft(weight, message).toBeLessThanOrEqual(limit);
    // Far less means that files were missed, or that the limit should come down.
    expect.soft(weight, message).toBeGreaterThan(limit * 0.8);
  }
});
