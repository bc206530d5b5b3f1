import { beforeEach, expect, test, vi } from "vitest";
import { fillCache } from "../../../src/main/platform/fill-cache.ts";

const SCRIPTS = Array.from({ length: 9 }, (_, index) => `${index}.js`);
const FILES = new Map([
  ["index.html", "index.html?revision=1"],
  ...SCRIPTS.map((name) => [name, name] as const),
]);

const stored = new Set<string>();
const put = vi.fn<(key: string) => Promise<unknown>>();
const host = vi.fn<(url: string) => Promise<Response>>();
const fill = (onProgress = (_: unknown) => {}) => fillCache("cache", FILES, onProgress);

beforeEach(() => {
  stored.clear();
  put.mockReset().mockImplementation(async (key) => stored.add(key));
  host.mockReset().mockImplementation(async () => new Response(""));
  const keys = async () => [...stored].map((url) => ({ url }));
  vi.stubGlobal("caches", { open: async () => ({ put, keys }) });
  vi.stubGlobal("fetch", host);
});

test("only what is missing is fetched, with progress", async () => {
  for (const name of SCRIPTS.slice(1)) stored.add(name);
  const progress = vi.fn();
  expect(await fill(progress)).toEqual({ state: "ready", percent: 100 });
  expect(host.mock.calls.map(([url]) => url)).toEqual(["0.js", "index.html"]);
  expect(progress.mock.calls.map(([{ percent }]) => percent)).toEqual([80, 90, 100]);
});

test.each([
  ["a 503", new Response("", { status: 503 })],
  ["a front page", new Response("", { headers: { "Content-Type": "text/html; charset=utf-8" } })],
])("%s in place of a script is not kept, and holds up no other script", async (_, bad) => {
  host.mockImplementation(async (url) => (url === "0.js" ? bad : new Response("")));
  expect(await fill()).toEqual({ state: "stalled", percent: 80 });
  expect([...stored].sort()).toEqual(SCRIPTS.slice(1));
});

test("with no network it gives up after four requests", async () => {
  host.mockRejectedValue(new TypeError("Failed to fetch"));
  expect(await fill()).toEqual({ state: "stalled", percent: 0 });
  expect(host).toHaveBeenCalledTimes(4);
});

test("a full device is named", async () => {
  put.mockRejectedValue(new DOMException("", "QuotaExceededError"));
  expect((await fill()).state).toBe("full");
});

test("a cache that is cleared while it fills is not ready", async () => {
  host.mockImplementation(async (url) => {
    if (url === "index.html") stored.clear();
    return new Response("");
  });
  expect(await fill()).toEqual({ state: "stalled", percent: 10 });
});
