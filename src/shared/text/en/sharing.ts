/** Sending and receiving replays, maps and bots. */

export const sharingText = {
  share: "Share",
  shareLink: "Share link",
  copyLink: "Copy link",
  copied: "Copied",
  copyByHand: "This browser would not copy it. The link is selected, for you to copy.",
  saveFile: "Save as a file",
  fileReady: "Your file is ready",
  link: "Link",
  qrCode: "QR code of the link",
  linkNote: "All of it is inside the link. No server ever sees it.",
  tooLong: "This is too long for a link. Send the file instead.",
  openFile: "Open a file",
  paste: "Paste a link",
  open: "Open",
};
