/** Finds text that does not fit where it is. */

import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import type { Page } from "@playwright/test";
import { measureText } from "./measure-text.ts";

const HAN_FACE = createRequire(import.meta.url).resolve(
  "@fontsource/fusion-pixel-12px-proportional-sc/files/fusion-pixel-12px-proportional-sc-latin-400-normal.woff2",
);

/**
 * Code scrolls as it likes. On the board one icon may point at another, and a seat's name gives way
 * to its short form by wrapping out of sight.
 */
const SKIPPED = ".cm-editor, .board .icon, [data-short]";

export async function fitFaults(page: Page): Promise<string[]> {
  await supplyHanFace(page);
  await page.evaluate(scrollToEnd);
  const faults = [
    ...(await page.evaluate(measureText, SKIPPED)),
    ...(await page.evaluate(measureWords, SKIPPED)),
  ];
  return [...new Set(faults)];
}

/**
 * A machine may have no Chinese font. Every Han glyph is 1em wide in any face, so the pixel face
 * stands in for the system's on all machines alike.
 */
async function supplyHanFace(page: Page): Promise<void> {
  const isWanted = await page.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const owners = [...document.querySelectorAll("[placeholder]")];
    for (let node = texts.nextNode(); node; node = texts.nextNode()) {
      if (/[\u3000-\u9fff\uff00-\uffef]/.test(node.data)) owners.push(node.parentElement);
    }
    for (const owner of owners) {
      const { fontFamily } = getComputedStyle(owner);
      if (fontFamily.includes("StandIn")) continue;
      owner.style.fontFamily = fontFamily.replace(/system-ui|ui-monospace/, "StandIn, $&");
    }
    return owners.length > 0 && ![...document.fonts].some(({ family }) => family === "StandIn");
  });
  if (!isWanted) return;
  await page.evaluate(
    async (base64) => {
      const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const face = new FontFace("StandIn", bytes, { unicodeRange: "U+3000-9FFF, U+FF00-FFEF" });
      document.fonts.add(await face.load());
    },
    await readFile(HAN_FACE, "base64"),
  );
}

/** Runs in the page. Only at its end does a page have nothing behind a sticky footer. */
function scrollToEnd(): void {
  for (const box of document.querySelectorAll(".page-body, dialog"))
    box.scrollTop = box.scrollHeight;
}

/** Runs in the page. */
function measureWords(skipped: string): string[] {
  /** CSS pixels. */
  const SLACK = 1;
  /** Chinese may break between any two characters. */
  const WORD = /(?:(?!\p{sc=Han})[\p{L}\p{M}\d])+/gu;
  const layer = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(`.visually-hidden, ${skipped}`);
  const quoted = (text) => `“${text.slice(0, 40)}”`;
  const range = new Range();
  const faults = [];

  for (const box of [layer, ...layer.querySelectorAll("*")].filter(isShown)) {
    const { textOverflow, webkitLineClamp, overflowY, font } = getComputedStyle(box);
    // `scrollWidth` is rounded, and a fraction of a pixel is enough for an ellipsis.
    range.selectNodeContents(box);
    const isTooWide =
      !box.querySelector(".visually-hidden") &&
      range.getBoundingClientRect().width > box.getBoundingClientRect().width + 0.05;
    const isTooTall =
      box.scrollHeight > box.clientHeight + Number.parseFloat(getComputedStyle(box).fontSize) / 2;
    if (
      (textOverflow === "ellipsis" && (isTooWide || box.scrollWidth > box.clientWidth)) ||
      (webkitLineClamp !== "none" && isTooTall)
    ) {
      faults.push(`${quoted(box.textContent)} ends in an ellipsis`);
    }
    if (overflowY === "auto" && box.scrollWidth > box.clientWidth + SLACK && box.textContent) {
      faults.push(`.${box.className} scrolls sideways`);
    }
    if (box.placeholder) {
      const pen = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font });
      const { paddingLeft, paddingRight } = getComputedStyle(box);
      const room =
        box.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
      if (pen.measureText(box.placeholder).width > room)
        faults.push(`${quoted(box.placeholder)} is cut`);
    }
  }

  const texts = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    if (!node.data.trim() || !isShown(node.parentElement)) continue;
    let panel = node.parentElement;
    while (panel !== layer && getComputedStyle(panel).backgroundColor === "rgba(0, 0, 0, 0)") {
      panel = panel.parentElement;
    }
    const edge = panel.getBoundingClientRect();
    // A button is measured as a box already, and a row of them may scroll sideways.
    const words = node.parentElement.closest("button") ? [] : node.data.matchAll(/\S+/g);
    for (const { 0: word, index } of words) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const { left, right } = range.getBoundingClientRect();
      if (Math.max(edge.left - left, right - edge.right) > SLACK) {
        faults.push(`${quoted(node.data)} overflows its box`);
      }
    }
    for (const { 0: word, index } of node.data.matchAll(WORD)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => top));
      if (lines.size > 1) faults.push(`${quoted(word)} is broken`);
    }
  }
  return faults;
}
