/** What the home screen says of installing, caching and updating. */

export const offlineText = {
  offline: {
    caching: "Getting ready for offline play",
    ready: "Ready offline",
    stalled: "Retrying the offline download",
    full: "No room on this device for offline play",
  },
  percent: (value: number) => `${value}%`,
  update: { waiting: "A new version is ready.", apply: "Update", later: "Later" },
  install: "Install",
  mayBeErased: "This browser may erase saves if the device fills up. Settings has a backup.",
};
