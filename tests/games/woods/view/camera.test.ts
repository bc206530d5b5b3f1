import { describe, expect, it } from "vitest";
import { Chapter, TILE, VIEW } from "../../../../src/games/woods/model/level.ts";
import { Camera, type CameraTarget } from "../../../../src/games/woods/view/camera.ts";

const WIDTH = VIEW.narrowest;
const standing = (x: number, y = 320): CameraTarget => ({ x, y, isGrounded: true });
const cameraFor = (chapter: number = Chapter.traps) =>
  new Camera({ chapter, width: 200, height: 30 });

function film(camera: Camera, seconds: number, rate: number, at: (time: number) => CameraTarget[]) {
  return Array.from({ length: seconds * rate + 1 }, (_, frame) => {
    const subjects = at(frame / rate);
    camera.follow(subjects, WIDTH, frame / rate);
    return { x: camera.x, y: camera.y, subjects };
  });
}

describe("the camera", () => {
  it("keeps one who is left behind in view while both fit, and then the leader alone", () => {
    const viewOf = (leader: number) => {
      const camera = cameraFor();
      camera.follow([standing(leader), { ...standing(500), isTrailing: true }], WIDTH, 0);
      return [500, leader].map((x) => x > camera.x && x < camera.x + WIDTH);
    };
    expect(viewOf(710)).toEqual([true, true]);
    expect(viewOf(790)).toEqual([false, true]);
  });

  it("ends in the same place at 30 and at 120 frames a second", () => {
    const [slow, fast] = [cameraFor(), cameraFor()];
    const run = (time: number) => [standing(500 + 170 * time)];
    film(slow, 2, 30, run);
    film(fast, 2, 120, run);
    expect(Math.abs(slow.x - fast.x)).toBeLessThan(3);
  });

  it.each([1, -1])("shows more ahead than behind, going %i", (way) => {
    const camera = cameraFor();
    film(camera, 2, 60, (time) => [standing(1500 + way * 170 * time)]);
    expect(way * (camera.x + WIDTH / 2 - (1500 + way * 340))).toBeGreaterThan(24);
  });

  it("keeps its height through a jump on level ground", () => {
    const frames = film(cameraFor(), 1, 60, (time) => [
      { x: 500, y: 320 - 240 * time * (1 - time), isGrounded: time % 1 === 0 },
    ]);
    expect(new Set(frames.map(({ y }) => y)).size).toBe(1);
  });

  it("stops at the level's edges", () => {
    const camera = cameraFor();
    camera.follow([standing(5, 20)], WIDTH, 0);
    expect([camera.x, camera.y]).toEqual([0, 0]);
    camera.forget();
    camera.follow([standing(200 * TILE - 5, 30 * TILE)], WIDTH, 0);
    expect([camera.x, camera.risen]).toEqual([200 * TILE - WIDTH, 0]);
  });

  it.each([Chapter.run, Chapter.traps])("keeps both heroes in view in chapter %i", (chapter) => {
    const frames = film(cameraFor(chapter), 2, 60, (time) => [
      standing(500),
      standing(500 + 100 * time, 320 - 80 * time),
    ]);
    for (const { x, y, subjects } of frames) {
      for (const hero of subjects) {
        expect(Math.abs(hero.x - x - WIDTH / 2)).toBeLessThan(WIDTH / 2 - 12);
        expect(hero.y - y).toBeGreaterThan(24);
        expect(hero.y - y).toBeLessThan(VIEW.height);
      }
    }
  });

  it("holds an automatic runner 48 px from the left", () => {
    const camera = cameraFor(Chapter.run);
    film(camera, 2, 60, (time) => [standing(500 + 160 * time)]);
    expect(820 - camera.x).toBeCloseTo(48);
  });
});
