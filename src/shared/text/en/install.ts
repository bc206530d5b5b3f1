/** The install guide, and moving saves from Safari to the installed app. */

export const installText = {
  title: "Add to Home Screen",
  needsHttps: "This address is not HTTPS, so the arcade plays here but cannot be installed.",
  menu: ["Open the browser's menu.", "Choose Install or Add to Home Screen.", "Confirm."],
  apple: {
    copy: "The app starts with no saves.",
    share: "Tap Share in Safari.",
    add: "Choose Add to Home Screen.",
    open: "Open the app while online, and wait for “Ready offline”.",
    paste: "In the app, tap Paste my saves.",
    load: "In the app, load the file from Settings.",
  },
  atRisk: "Safari may erase your saves after 7 days without a visit.",
  appKeeps: "The Home Screen app keeps them.",
  move: "Move my saves",
  dismiss: "Not now",
  copy: "Copy my saves",
  copied: "Your saves are copied.",
  tooLarge: (megabytes: number) => `Your saves are over ${megabytes} MB, so they go as a file.`,
  refused: "Safari would not copy your saves, so they go as a file.",
  offer: "Played in Safari? Bring your saves into this app.",
  paste: "Paste my saves",
  pasteTitle: "Saves from Safari",
  pasting: "Adding your saves…",
  pasted: "Your saves from Safari are here.",
  nothingPasted:
    "No saves were pasted. Open the arcade in Safari, tap Install and Copy my saves, then paste here.",
};
