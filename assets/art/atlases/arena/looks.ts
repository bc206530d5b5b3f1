/** The ten looks that tell robots apart. The first two wear the two players' colours. */

export interface Look {
  head: Head;
  chassis: "tracks" | "hover" | "dozer" | "walker" | "buggy";
  /** Palette keys for the paint: lit, plain, shaded and darkest. */
  paint: string;
  /** The palette key of the eyes. */
  eyes: string;
}

export type Head =
  "telly" | "pilot" | "bull" | "frog" | "cat" | "knight" | "cyclops" | "siren" | "shark" | "boiler";

export const LOOKS = [
  { head: "telly", chassis: "tracks", paint: "Yyob", eyes: "i" },
  { head: "pilot", chassis: "hover", paint: "iCcv", eyes: "Y" },
  { head: "bull", chassis: "dozer", paint: "QRrm", eyes: "Y" },
  { head: "frog", chassis: "walker", paint: "EeGg", eyes: "w" },
  { head: "cat", chassis: "buggy", paint: "QqPp", eyes: "E" },
  { head: "knight", chassis: "tracks", paint: "wlts", eyes: "o" },
  { head: "cyclops", chassis: "walker", paint: "qPpn", eyes: "E" },
  { head: "siren", chassis: "dozer", paint: "yoRr", eyes: "w" },
  { head: "shark", chassis: "buggy", paint: "Ccvn", eyes: "w" },
  { head: "boiler", chassis: "hover", paint: "AaBb", eyes: "i" },
] as const satisfies readonly Look[];
