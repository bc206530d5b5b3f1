/** Installing, caching and updating. */

export const offlineText = {
  offline: {
    caching: "Getting ready for offline play",
    ready: "Ready offline",
    stalled: "Offline play is not ready. Retrying",
    full: "No room on this device for offline play",
  },
  percent: (value: number) => `${value}%`,
  update: { waiting: "A new version is ready.", apply: "Update", later: "Later" },
  install: {
    button: "Install",
    title: "Add to Home Screen",
    apple: ["Tap Share in Safari.", "Choose Add to Home Screen.", "Tap Add. It now plays offline."],
    menu: ["Open the browser's menu.", "Choose Install or Add to Home Screen.", "Confirm."],
    needsHttps: "This address is not HTTPS, so the arcade plays here but cannot be installed.",
  },
};
