import { expect, test, vi } from "vitest";

const locale = (language) => ({ language, tags: [language] });
const file = (word) => ({ default: () => ({ word }) });
const loads = (word) => vi.fn(async () => file(word));

function freshSections() {
  vi.resetModules();
  return import("../../../src/shared/text/sections.ts");
}

test("a section is downloaded once, and only in the language that is wanted", async () => {
  const { section, loadText } = await freshSections();
  const files = { en: loads("yes"), ru: loads("да") };
  const text = section(files);
  await loadText(locale("ru"));
  await loadText();
  expect([text.word, files.en.mock.calls.length, files.ru.mock.calls.length]).toEqual(["да", 0, 1]);
});

test("if one section cannot be downloaded, all stay in the language that they were in", async () => {
  const { section, loadText } = await freshSections();
  const first = section({ en: loads("yes"), ru: loads("да") });
  const second = section({ en: loads("no"), ru: () => Promise.reject(new Error("offline")) });
  await loadText();
  await expect(loadText(locale("ru"))).rejects.toThrow("offline");
  const later = section({ en: loads("maybe"), ru: loads("может") });
  await loadText();
  expect([first.word, second.word, later.word]).toEqual(["yes", "no", "maybe"]);
});

test("the language that was asked for last wins, however late the other arrives", async () => {
  const { section, loadText } = await freshSections();
  let arrive = () => {};
  const slow = () =>
    new Promise((resolve) => {
      arrive = () => resolve(file("да"));
    });
  const text = section({ ru: slow, es: loads("sí") });
  const russian = loadText(locale("ru"));
  await loadText(locale("es"));
  arrive();
  expect([(await russian).language, text.word]).toEqual(["es", "sí"]);
});
