import type { RivalId } from "./bot-library.ts";
import { type ArenaLevel, matchLevel } from "./level.ts";

export interface Lesson extends Pick<ArenaLevel, "ticks" | "goal" | "starts" | "par"> {
  rivals: readonly RivalId[];
  hasPowerUp?: boolean;
}

const corner = (x: number, y: number) => ({ x, y, width: 12, height: 12 });
const band = (y: number) => ({ x: 35, y, width: 30, height: 10 });

export const LESSONS: readonly Lesson[] = [
  // Moving.
  {
    ticks: 75,
    par: 42,
    goal: { kind: "course", zones: [{ x: 94, y: 0, width: 6, height: 120 }] },
    starts: [{ x: 50, y: 58, facing: "up" }],
    rivals: [],
  },
  // Branching on position.
  {
    ticks: 250,
    par: 165,
    goal: { kind: "course", zones: [corner(12, 10), corner(76, 10), corner(76, 64)] },
    starts: [{ x: 15, y: 68, facing: "up" }],
    rivals: [],
  },
  // Aiming and firing.
  {
    ticks: 150,
    par: 55,
    goal: { kind: "kills", count: 1 },
    starts: [
      { x: 20, y: 80, facing: "up" },
      { x: 65, y: 30, facing: "down" },
    ],
    rivals: ["dummy"],
  },
  // Keeping state, and nitro: the course is too long without it.
  {
    ticks: 120,
    par: 90,
    goal: { kind: "course", zones: [band(10), band(100)] },
    starts: [{ x: 47, y: 92, facing: "up" }],
    rivals: [],
  },
  // Chasing a moving target.
  { ticks: 450, par: 220, goal: { kind: "kills", count: 3 }, starts: [], rivals: ["dice"] },
  // Choosing between the power-up and the enemy.
  {
    ticks: 750,
    par: 260,
    goal: { kind: "powered-kills", count: 3 },
    starts: [],
    rivals: ["dice", "dice"],
    hasPowerUp: true,
  },
  // Dodging shells.
  {
    ticks: 100,
    par: 1,
    goal: { kind: "survive" },
    starts: [
      { x: 55, y: 85, facing: "up" },
      { x: 30, y: 10, facing: "down" },
    ],
    rivals: ["hunter"],
  },
  // A full match.
  {
    ticks: 900,
    par: 25,
    goal: { kind: "lead" },
    starts: [],
    rivals: ["hunter", "hunter", "hunter"],
    hasPowerUp: true,
  },
];

export function lessonLevel(lesson: number): ArenaLevel {
  const { rivals: _rivals, ...level } = LESSONS[lesson - 1] ?? { rivals: [] };
  return { ...matchLevel(), hasPowerUp: false, ...level, lesson };
}
