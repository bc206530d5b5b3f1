/** Checks every language against English, and compiles each section in each of them. */

import { basename } from "node:path";
import { AssetError, type AssetStep } from "../asset-step.ts";
import { catalogueFile, findLanguages, PARTS, readCatalogue, SOURCE } from "../text/catalogues.ts";
import { findFaults, findLanguageFaults } from "../text/check.ts";
import { languageModule, sectionModule } from "../text/compile.ts";
import { PSEUDO_LOCALE, pseudoTranslate } from "../text/pseudo-locale.ts";
import { describeLanguage, readSections } from "../text/sections.ts";

function checkAll(languages: string[]): void {
  const faults = Object.keys(PARTS).flatMap((part) =>
    languages.flatMap((language) =>
      findFaults(readCatalogue(part, SOURCE), readCatalogue(part, language), language).map(
        (fault) => `${catalogueFile(part, language)}: ${fault}`,
      ),
    ),
  );
  const described = languages.map((tag) => ({ tag, ...describeLanguage(tag) }));
  const all = faults.length > 0 ? faults : findLanguageFaults(described);
  if (all.length > 0) throw new AssetError(all.join("\n"));
}

export default {
  sources: [...Object.values(PARTS), "tools/text"],
  async build() {
    const languages = findLanguages();
    checkAll(languages);
    const files: Record<string, string> = {
      "languages.json": JSON.stringify(
        Object.fromEntries(languages.map((language) => [language, describeLanguage(language)])),
      ),
    };
    for (const language of languages) {
      for (const [path, messages] of Object.entries(readSections(language))) {
        files[`${path}.${language}.js`] = languageModule(messages, language);
      }
    }
    for (const [path, messages] of Object.entries(readSections(SOURCE))) {
      files[`${path}.${PSEUDO_LOCALE}.js`] = languageModule(pseudoTranslate(messages), SOURCE);
      files[`${path}.ts`] = sectionModule(basename(path), messages, [...languages, PSEUDO_LOCALE]);
    }
    return files;
  },
} satisfies AssetStep;
