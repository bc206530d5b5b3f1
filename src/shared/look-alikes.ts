const CYRILLIC = "АВЕЅЈКМНОРСТХУаеѕјорсху";
const LATIN = "ABESJKMHOPCTXYaesjopcxy";

/** Replaces each Cyrillic letter that looks just like a Latin one. */
export function withLatinLookAlikes(text: string): string {
  return text.replace(/\p{sc=Cyrillic}/gu, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter);
}
