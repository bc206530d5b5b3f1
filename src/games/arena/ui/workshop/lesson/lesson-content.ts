import type { lessonText } from "../../../text/index.ts";

export type LessonWords = (typeof lessonText.lessons)[string];

/** The code that each lesson shows between its paragraphs. */
export const EXAMPLES: Readonly<Record<number, string>> = {
  1: "this.up();",
  2: "if (this.y > 15) {\n  this.up();\n} else {\n  this.right();\n}",
  3: "console.log(this.enemy.x - this.x);",
  4: "this.tick = (this.tick || 0) + 1;\nif (this.tick <= 2) this.nitro();",
  5: "this.pursue();\nconsole.log(this.locked());",
  6: 'const prize = this.frame.powerups[0];\nconst ticksLeft = this.powerups["2gisDamage"];',
  7: "for (const shell of this.frame.shells) {\n  console.log(this.x + 2.5 - shell.x);\n}",
  8: "const gap = (tank) => Math.min(\n  Math.abs(tank.x - this.x),\n  Math.abs(tank.y - this.y));\nconst [target] = this.frame.players\n  .sort((a, b) => gap(a) - gap(b));\nthis.pursue(target);",
};
