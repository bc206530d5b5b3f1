import "./styles/base.css";
import "./styles/buttons.css";
import "./styles/overlays.css";
import "./styles/large-text.css";
import { render } from "preact";
import { startAudio } from "../main/audio/output.ts";
import { watchDevices } from "../main/input/device.ts";
import { learnKeyboardLayout } from "../main/input/key-labels.ts";
import { watchInstallability } from "../main/platform/install.ts";
import { startOffline } from "../main/platform/offline.ts";
import { inspect, room } from "../main/round/inspect.ts";
import { refreshLibrary } from "../main/storage/library.ts";
import { checkStorageKept } from "../main/storage/persistence.ts";
import { loadSettings } from "../main/storage/settings.ts";
import { App } from "./app.tsx";
import { LAUNCH_HOOKS } from "./load-game.ts";
import { clickMultiTouchTaps } from "./navigation/multi-touch-taps.ts";
import { startSpatialFocus } from "./navigation/spatial-focus.ts";
import { visit } from "./routing/router.ts";

function start(root: HTMLElement): void {
  window.arcade = Object.freeze({ inspect, room });

  loadSettings();
  startAudio();
  watchInstallability();
  watchDevices();
  learnKeyboardLayout();
  clickMultiTouchTaps();
  startSpatialFocus();
  for (const onLaunch of Object.values(LAUNCH_HOOKS)) onLaunch();
  render(<App />, root);

  void refreshLibrary();
  void checkStorageKept();
  // Another tab, or a window beside this one, may have saved something meanwhile.
  addEventListener("focus", () => void refreshLibrary());
  document.addEventListener("visibilitychange", () => document.hidden || void refreshLibrary());
  // A link into a game gets the network to itself first. If caching fails, the arcade still plays.
  const cachingDelay = visit.value.route.screen === "home" ? 0 : 4000;
  setTimeout(startOffline, cachingDelay);
}

// The browser check has removed it if this browser is too old.
const root = document.getElementById("app");
if (root) start(root);
