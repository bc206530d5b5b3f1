/** Which language the screens are in: the address's, or else the player's choice, or the browser's. */

import { downloaded } from "../main/failure.ts";
import { Observable } from "../main/observable.ts";
import { settings, updateSettings } from "../main/storage/settings.ts";
import { appText } from "../shared/text/catalogue.ts";
import { chooseLocale } from "../shared/text/locale.ts";
import { loadText } from "../shared/text/sections.ts";
import { HOME } from "./routing/addresses.ts";
import { replace, visit } from "./routing/router.ts";

/** Null until the first text has come. */
export const language = new Observable<string | null>(null);

/** People add "?lang=" to the end of a link, whether or not it has a query already. */
const askedIn = (address: string) => /[?&]lang=([\w-]*)/.exec(address)?.[1] ?? null;

/** It lasts until the player picks a language, and is not stored. */
let asked = askedIn(location.search);

/**
 * Called for each new screen, so that a change in another tab never disturbs a round or an editor.
 * If the language cannot be downloaded, the one on show stays.
 */
export async function followLanguage(): Promise<void> {
  asked = askedIn(location.hash) ?? asked;
  keepInAddress();
  await show(asked, settings.value.language).catch((failure) => {
    if (!language.value) throw failure;
  });
}

/** For the home screen. If the language cannot be downloaded, it throws and the choice is undone. */
export async function pickLanguage(picked: string): Promise<void> {
  const [from, before] = [visit.value, { asked, stored: settings.value.language }];
  // At once, so that a screen that is opened during the download waits for this language too.
  asked = null;
  updateSettings({ language: picked });
  try {
    await show(picked);
  } catch (failure) {
    if (settings.value.language === picked) {
      asked = before.asked;
      updateSettings({ language: before.stored });
    }
    throw failure;
  }
  if (visit.value === from) replace(HOME);
}

async function show(...preferred: (string | null | undefined)[]): Promise<void> {
  const locale = chooseLocale([...preferred, ...navigator.languages].flatMap((tag) => tag ?? []));
  const { language: shown } = await downloaded(loadText(locale));
  document.documentElement.lang = shown;
  document.title = appText.title;
  // The app is installed under its name in this language. See tools/bundle/manifests.ts.
  const manifest = `manifest${shown.startsWith("en") ? "" : `.${shown}`}.webmanifest`;
  document.querySelector("[rel=manifest]")?.setAttribute("href", manifest);
  language.set(shown);
}

/** Before the "#", where it outlasts both navigation and a reload. */
function keepInAddress(): void {
  if (askedIn(location.search) === asked) return;
  const address = new URL(location.href);
  if (asked === null) address.searchParams.delete("lang");
  else address.searchParams.set("lang", asked);
  history.replaceState(history.state, "", address);
}
