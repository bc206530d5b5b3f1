import { beforeEach, expect, test, vi } from "vitest";

const page = Object.assign(new EventTarget(), { hidden: false, querySelector: () => null });
let locks: { released: boolean; release(): void }[];
let isRefusing: boolean;

async function request() {
  if (isRefusing) throw new DOMException("", "NotAllowedError");
  const lock = { released: false, release: () => Object.assign(lock, { released: true }) };
  locks.push(lock);
  return lock;
}

vi.mock("../../../src/main/storage/settings.ts", () => ({}));
vi.stubGlobal("document", page);
vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
vi.stubGlobal("matchMedia", () => new EventTarget());
vi.stubGlobal("navigator", { wakeLock: { request } });
const { keepAwake } = await import("../../../src/main/platform/device-features.ts");

async function heldAfter(...events: string[]): Promise<number> {
  for (const type of events) page.dispatchEvent(new Event(type));
  await new Promise(setImmediate);
  return locks.filter(({ released }) => !released).length;
}

beforeEach(() => {
  locks = [];
  isRefusing = false;
});

test.each(["pointerup", "keydown"])("a refused lock is asked for again at %s", async (gesture) => {
  isRefusing = true;
  const letSleep = keepAwake();
  expect(await heldAfter()).toBe(0);
  isRefusing = false;
  expect(await heldAfter(gesture, gesture)).toBe(1);
  expect(await heldAfter(gesture)).toBe(1);
  letSleep();
  expect(await heldAfter(gesture)).toBe(0);
});

test("a lock that a hidden page has lost is taken again on return", async () => {
  const letSleep = keepAwake();
  await heldAfter();
  page.hidden = true;
  locks[0].release();
  expect(await heldAfter("visibilitychange")).toBe(0);
  page.hidden = false;
  expect(await heldAfter("visibilitychange")).toBe(1);
  letSleep();
});

test("a lock that is granted too late is let go", async () => {
  keepAwake()();
  expect([await heldAfter(), locks.length]).toEqual([0, 1]);
});
