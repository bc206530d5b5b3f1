import { afterEach, expect, test, vi } from "vitest";
import fonts from "../../tools/steps/fonts.ts";

afterEach(() => vi.useRealTimers());

test("the fonts are the same whenever they are built, so an update does not fetch them again", async () => {
  vi.setSystemTime("2030-01-01");
  const earlier = await fonts.build();
  vi.setSystemTime("2031-06-01");
  expect(await fonts.build()).toEqual(earlier);
});
