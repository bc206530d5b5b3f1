/** Weighs the built app's downloads. With `--files`, it lists what each is made of. */

import { report } from "./parts/figures.ts";
import { withPhone } from "./parts/phone.ts";
import { BUDGETS, kilobytes, weighApp } from "./parts/weights.ts";

await withPhone(async ({ browser, site }) => {
  const downloads = await weighApp(browser, site, "dist");
  for (const row of Object.keys(BUDGETS) as (keyof typeof BUDGETS)[]) {
    const [{ name, target }, files] = [BUDGETS[row], downloads[row]];
    const figure = `${kilobytes(files).toFixed(1)} kB in ${files.length} files`;
    report(name, figure, `${target} kB`, kilobytes(files) <= target);
    if (!process.argv.includes("--files")) continue;
    for (const [path, bytes] of files) console.log(`${String(bytes).padStart(11)}  ${path}`);
  }
});
