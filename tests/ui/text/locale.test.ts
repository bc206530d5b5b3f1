import { expect, test } from "vitest";
import { appText, roundText } from "../../../src/shared/text/catalogue.ts";
import {
  formatDate,
  formatExactDuration,
  formatList,
  formatNumber,
} from "../../../src/shared/text/formats.ts";
import { chooseLocale, ENGLISH } from "../../../src/shared/text/locale.ts";
import { loadText } from "../../../src/shared/text/sections.ts";

async function inLocale(tags, read) {
  await loadText(chooseLocale(tags));
  const words = read();
  await loadText(ENGLISH);
  return words;
}

test.each([
  [["zh-Hans-CN"], "zh-Hans"],
  [["zh-CN"], "zh-Hans"],
  [["zh-TW"], "zh-Hans"],
  [["es-MX"], "es"],
  [["es-419"], "es"],
  [["mk-MK", "en"], "mk"],
  [["de-AT", "de", "vi", "en"], "vi"],
  [["en-GB", "ru"], "en"],
  [[" RU "], "ru"],
  [["es_MX.UTF-8"], "es"],
  [["en-US@posix"], "en"],
  [["en-XA"], "en-XA"],
  [["est"], "en"],
  [["russian"], "en"],
  [["", "constructor", "__proto__", "ru"], "ru"],
  [[], "en"],
])("%j gives %s, and locales that Intl accepts", (tags, language) => {
  const locale = chooseLocale(tags);
  expect(locale.language).toBe(language);
  expect(Intl.getCanonicalLocales(locale.tags).length).toBeGreaterThan(0);
});

test.each([
  [["en-GB"], "12,345", "1:05.2", "A, B and C"],
  [["en-US"], "12,345", "1:05.2", "A, B, and C"],
  [["es"], "12.345", "1:05,2", "A, B y C"],
  [["es", "es-MX"], "12,345", "1:05.2", "A, B y C"],
  [["mk"], "12.345", "1:05,2", "A, B и C"],
  [["ru", "en-US"], "12\u00a0345", "1:05,2", "A, B и C"],
  [["vi"], "12.345", "1:05,2", "A, B và C"],
  [["zh-CN"], "12,345", "1:05.2", "A、B和C"],
])("numbers, times and lists follow %j", async (tags, ...expected) => {
  const read = () => [formatNumber(12_345), formatExactDuration(65.25), formatList([..."ABC"])];
  expect(await inLocale(tags, read)).toEqual(expected);
});

test("the locale that stands in for Macedonian writes numbers and lists as it does", () => {
  const write = (tag) => [
    new Intl.NumberFormat(tag).format(1_234_567.5),
    new Intl.ListFormat(tag).format([..."ABC"]),
    new Intl.ListFormat(tag, { type: "disjunction" }).format([..."AB"]),
  ];
  expect(write(chooseLocale(["mk"]).tags.at(-1))).toEqual(write("mk"));
});

test.each(["en-US", "es", "mk", "ru", "vi", "zh-CN"])(
  "%s names each day as Intl does",
  async (tag) => {
    const dates = Array.from({ length: 12 }, (_, month) => new Date(2027, month, 9));
    const days = await inLocale([tag], () =>
      dates.map((_, month) => appText.day({ month: month + 1, day: 9 })),
    );
    const format = new Intl.DateTimeFormat(tag, { month: "long", day: "numeric" });
    const unspaced = (text) => text.replaceAll(/\s/g, "");
    expect(days.map(unspaced)).toEqual(dates.map((date) => unspaced(format.format(date))));
  },
);

test("where Intl lacks Macedonian, a date is still day, month and year", () => {
  const format = new Intl.DateTimeFormat(chooseLocale(["mk"]).dateTags.at(-1), {
    dateStyle: "medium",
  });
  expect(format.format(new Date(2027, 0, 9))).toBe("09.01.2027");
});

test("a date follows the language", async () => {
  expect(await inLocale(["ru"], () => formatDate(new Date(2027, 0, 9).getTime()))).toMatch(
    "9 янв.",
  );
});

test("plurals and ordinals follow the language", async () => {
  const bots = () => [1, 2, 5, 21].map((count) => appText.bots({ count }));
  expect(bots()).toEqual(["1 bot", "2 bots", "5 bots", "21 bots"]);
  expect(await inLocale(["ru"], bots)).toEqual(["1 бот", "2 бота", "5 ботов", "21 бот"]);
  expect([1, 2, 3, 4].map((place) => roundText.place({ place })).join()).toBe("1st,2nd,3rd,4th");
});
