import {
  BUDGETS,
  kilobytes,
  languagesIn,
  type Weights,
  weighApp,
} from "../../tools/bench/parts/weights.ts";
import { expect, test } from "./rig/fixtures.ts";
import { FOLDER } from "./rig/site.ts";

test("every download stays within its budget in bytes, and has the text of one language", async ({
  browser,
  site,
}) => {
  const downloads = await weighApp(browser, site.url, FOLDER);
  for (const row of Object.keys(BUDGETS) as (keyof typeof BUDGETS)[]) {
    const [{ name, limit }, weight] = [BUDGETS[row], kilobytes(downloads[row])];
    const message = `${name}, in kB; "npx tsx tools/bench/bytes.ts --files" lists its files`;
    expect.soft(weight, message).toBeLessThanOrEqual(limit);
    // Far less means that files were missed, or that the limit should come down.
    expect.soft(weight, message).toBeGreaterThan(limit * 0.8);
  }
  expect(languagesIn(downloads.home)).toEqual(["en"]);
  expect(languagesIn(downloads.tanks)).toEqual(["en"]);
  expect(languagesIn(downloads.chinese)).toEqual(["zh-Hans"]);
  const fontsIn = (files: Weights) =>
    files.flatMap(([path]) => /\bhanzi(-home)?/.exec(path)?.[0] ?? []);
  expect(fontsIn(downloads.home)).toEqual([]);
  expect(fontsIn(downloads.chinese)).toEqual(["hanzi-home"]);
});
