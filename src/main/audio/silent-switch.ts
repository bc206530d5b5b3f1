/** iPhones and iPads mute Web Audio in Silent Mode. An iPad calls itself a Macintosh, but has touch. */
export const hasSilentSwitch =
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
