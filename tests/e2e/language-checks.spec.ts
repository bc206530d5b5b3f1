/** Each check of the language tour finds a fault that is planted for it. */

import { PSEUDO_LOCALE } from "../../tools/text/pseudo-locale.ts";
import { fitFaults } from "./access/text-fit.ts";
import { wordingFaults } from "./access/wording.ts";
import { expect, test } from "./rig/fixtures.ts";

const pageWith = (body: string, title = "Ţíţĺé") =>
  `<meta name="viewport" content="width=device-width"><title>${title}</title>
  <body style="font: 16px/20px system-ui">${body}</body>`;

const LINE = "width: 60px; white-space: nowrap";

const MISFITS = [
  ["is cut", `<p style="${LINE}; overflow: hidden">Clipped at the side</p>`],
  ["is cut", `<p style="width: 60px; height: 20px; overflow: hidden">Cut off below</p>`],
  ["is cut", `<button style="${LINE}">Out of its button</button>`],
  ["is cut", `<p style="${LINE}; position: fixed; right: 0">Off the screen</p>`],
  ["is cut", `<input style="width: 60px" placeholder="A long placeholder">`],
  ["ellipsis", `<p style="${LINE}; overflow: hidden; text-overflow: ellipsis">Ends too soon</p>`],
  ["overflows its box", `<p style="${LINE}; background: gold">Out of its panel</p>`],
  ["scrolls sideways", `<p style="${LINE}; overflow-y: auto">Wider than its page</p>`],
  ["overlaps", `<p style="margin: 0">One</p><p style="margin-top: -18px">Other</p>`],
  ["is broken", `<p style="width: 60px; overflow-wrap: anywhere">Непереносимое</p>`],
];

test("text that does not fit is found", async ({ page }) => {
  for (const [fault, body] of MISFITS) {
    await page.setContent(pageWith(body));
    expect((await fitFaults(page)).join(), body).toContain(fault);
  }
});

test("Chinese is measured in a face that the test supplies, and may wrap anywhere", async ({
  page,
}) => {
  await page.setContent(pageWith(`<p style="width: 50px">坦克大战开始了</p>`));
  expect(await fitFaults(page)).toEqual([]);
  const devTools = await page.context().newCDPSession(page);
  const { root } = await devTools.send("DOM.getDocument");
  const { nodeId } = await devTools.send("DOM.querySelector", {
    nodeId: root.nodeId,
    selector: "p",
  });
  await devTools.send("CSS.enable");
  const { fonts } = await devTools.send("CSS.getPlatformFontsForNode", { nodeId });
  expect(fonts).toMatchObject([{ isCustomFont: true, glyphCount: 7 }]);
});

const LEAKS = [
  pageWith("<p>Ĺéṽéĺ won</p>"),
  pageWith("<p hidden>won</p>"),
  pageWith("", "won"),
  pageWith("<style>p::after { content: 'won' }</style><p></p>"),
  pageWith('<code>fire(); <span class="code-comment">// won</span></code>'),
  ...["aria-label", "title", "alt", "placeholder"].map((name) => pageWith(`<input ${name}="won">`)),
];

test("English in the pseudo-locale is found, but not code, keys or links", async ({ page }) => {
  for (const leak of LEAKS) {
    await page.setContent(leak);
    expect((await wordingFaults(page, PSEUDO_LOCALE)).join(), leak).toContain("won");
  }
  await page.setContent(pageWith("<code>fire()</code><p>Ṗŕéšš W óŕ Enter: https://a.test/b</p>"));
  expect(await wordingFaults(page, PSEUDO_LOCALE)).toEqual([]);
});

test("what a misused message leaves is found in any language", async ({ page }) => {
  for (const debris of ["undefined", "NaN", "[object Object]", "e=>e.level", "{level}"]) {
    await page.setContent(pageWith(`<p>Уровень ${debris}</p>`));
    expect(await wordingFaults(page, "ru"), debris).toHaveLength(1);
  }
});
