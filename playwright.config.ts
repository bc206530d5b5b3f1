import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tools/find-browser.js";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.ts",
  reporter: "line",
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  // An online test runs several devices in real time, and a third worker would starve them on two cores.
  workers: 2,
  fullyParallel: true,
  // Guards against hangs only: no test asserts on speed.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  use: {
    actionTimeout: 60_000,
    viewport: { width: 320, height: 568 },
    deviceScaleFactor: 1,
    hasTouch: true,
    isMobile: true,
    // Caching the whole arcade is slow, so only the tests that are about it allow it.
    serviceWorkers: "block",
    // The demo behind each menu would take most of a software renderer's time.
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        "--disable-gpu",
        "--enable-unsafe-swiftshader",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        // Chromium would build its address bar's web pages for every profile. This list replaces
        // Playwright's own, from which the rest are taken.
        "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton," +
          "PreloadTopChromeWebUI,PaintHolding,HttpsUpgrades,MediaRouter,OptimizationHints," +
          "NetworkTimeServiceQuerying,AimEnabled,LensOverlay",
      ],
    },
  },
});
