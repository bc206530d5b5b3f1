/** Walks the uppermost screen or dialog by Tab and by gamepad. Each returns what it found wrong. */

import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { JSHandle, Page } from "@playwright/test";
import { FOLDER } from "../rig/site.ts";

/** What can be pressed or typed in. A phone's symbol keys are left out: they only repeat a keyboard. */
export function findControls(page: Page): Promise<JSHandle<HTMLElement[]>> {
  return page.evaluateHandle(() => {
    const layer = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    return [...layer.querySelectorAll("*")].filter(
      (element) =>
        (element.tabIndex >= 0 || element.contentEditable === "true") &&
        !element.disabled &&
        element.checkVisibility({ visibilityProperty: true }),
    );
  });
}

export async function tabFaults(page: Page, controls: JSHandle<HTMLElement[]>): Promise<string[]> {
  const walk = await controls.evaluateHandle((all) => {
    const [met, faults] = [new Set(), []];
    const nameOf = (control) => control.ariaLabel ?? control.textContent.slice(0, 30);
    let before = all[0];
    const note = () => {
      const control = document.activeElement;
      const [box, last] = [control.getBoundingClientRect(), before.getBoundingClientRect()];
      const ringed = [control, control.closest(".cm-editor") ?? control];
      if (ringed.every((one) => !Number.parseFloat(getComputedStyle(one).outlineWidth))) {
        faults.push(`no focus ring on ${nameOf(control)}`);
      }
      if (box.bottom < 0 || box.top > innerHeight)
        faults.push(`${nameOf(control)} is not in sight`);
      // Mute and Settings come after the games, though a phone pins them beside the title.
      const isPinned = getComputedStyle(control).position === "absolute";
      if (!isPinned && box.bottom < last.top + 1 && box.left < last.right - 1) {
        faults.push(`Tab goes back up from ${nameOf(before)} to ${nameOf(control)}`);
      }
      before = control;
      met.add(control);
    };
    before?.focus();
    met.add(before);
    addEventListener("keyup", note);
    return () => {
      removeEventListener("keyup", note);
      return [
        ...faults,
        ...all.flatMap((one) => (met.has(one) ? [] : `Tab misses ${nameOf(one)}`)),
      ];
    };
  });
  const count = await controls.evaluate((all) => all.length);
  for (let step = 1; step < count; step++) await page.keyboard.press("Tab");
  return walk.evaluate((finish) => finish());
}

/**
 * Tries each direction from each control. Every control must be reached from every other, and all
 * that scrolls must be seen to its end. The pad is read without waiting for the display.
 */
export function padFaults(controls: JSHandle<HTMLElement[]>): Promise<string[]> {
  const menuCode = readdirSync(join(FOLDER, "assets")).find((name) =>
    name.startsWith("pad-menus-"),
  );
  return controls.evaluate(async (all, menuCode) => {
    const [onDisplay, { getGamepads }] = [requestAnimationFrame, navigator];
    const pad = { index: 0, mapping: "standard", axes: [0, 0], buttons: [] };
    const waiting = [];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    navigator.getGamepads = () => [pad];
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }));
    const frame = async () => {
      for (const callback of waiting.splice(0)) callback(performance.now());
    };
    const press = async (button) => {
      for (const pressed of [true, false]) {
        pad.buttons[button] = { pressed };
        await frame();
      }
    };
    // The first press downloads the code that answers it.
    await press(13);
    await import(new URL(`assets/${menuCode}`, location.href).href);
    await scheduler.postTask(() => {});

    const layer = all[0]?.closest("dialog") ?? document.body;
    const scrollers = [layer, ...layer.querySelectorAll("*")].filter(
      (box) => box.scrollHeight > box.clientHeight && getComputedStyle(box).overflowY === "auto",
    );
    const unread = new Set(scrollers);
    const ways = new Map(all.map((control) => [control, new Set()]));
    const isSlider = (control) => control.type === "range";
    for (const from of all) {
      for (const button of isSlider(from) ? [12, 13] : [12, 13, 14, 15]) {
        from.focus();
        const places = () => scrollers.map((box) => box.scrollTop).join();
        for (let last = null; last !== places() && document.activeElement === from; ) {
          last = places();
          await press(button);
          for (const box of unread) {
            if (box.scrollHeight - box.clientHeight - box.scrollTop < 24) unread.delete(box);
          }
        }
        ways.get(from).add(document.activeElement);
        if (button < 14 || !isSlider(document.activeElement)) continue;
        await press(0);
        ways.get(from).add(document.activeElement);
      }
    }
    navigator.getGamepads = getGamepads;
    dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad: pad }));
    await frame();
    window.requestAnimationFrame = onDisplay;
    for (const callback of waiting) requestAnimationFrame(callback);

    const nameOf = (control) => control.ariaLabel ?? control.textContent.slice(0, 30);
    const reaches = (from, to) => {
      const met = new Set([from]);
      for (const control of met) for (const next of ways.get(control) ?? []) met.add(next);
      return met.has(to);
    };
    return [
      ...all.flatMap((one) => (reaches(all[0], one) ? [] : `a pad misses ${nameOf(one)}`)),
      ...all.flatMap((one) => (reaches(one, all[0]) ? [] : `a pad is trapped at ${nameOf(one)}`)),
      ...[...unread].map((box) => `a pad cannot scroll ${box.className} to its end`),
    ];
  }, menuCode);
}
