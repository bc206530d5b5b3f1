import type { RivalId } from "../../model/bot-library.ts";

export interface LessonWords {
  name: string;
  /** One sentence. */
  goal: string;
  /** Paragraphs, in which `code` stands between backticks, and examples. */
  teaching: readonly (string | { code: string })[];
  hint: string;
}

const lessons: readonly LessonWords[] = [
  {
    name: "Drive to the edge",
    goal: "Drive to the right edge of the arena.",
    teaching: [
      "Your code runs five times a second, and each run is a tick. `this` is your tank.",
      { code: "this.up();" },
      "That faces up and drives one unit. There are also `left`, `right` and `down`.",
    ],
    hint: "One line is enough: `this.right();`",
  },
  {
    name: "Round the block",
    goal: "Touch the three checkpoints in order.",
    teaching: [
      "`this.x` counts from the left wall, and `this.y` down from the top one. The arena is 100 wide and 120 high.",
      { code: "if (this.y > 15) {\n  this.up();\n} else {\n  this.right();\n}" },
      "Your whole program runs again each tick, so it must work out each time which stretch it is on. The checkpoints are near (15, 15), (80, 15) and (80, 70).",
    ],
    hint: "On the last stretch `this.y` grows again. Ask about `this.x` too, so that you do not turn back up.",
  },
  {
    name: "Target practice",
    goal: "Destroy the dummy.",
    teaching: [
      "`this.fire()` shoots the way that you face, and pushes you back a unit. You hold three shells, and a new one takes ten ticks. Three hits destroy a tank.",
      "`this.enemy` is another tank, with an `x` and a `y` of its own. It is `null` while nobody else is alive.",
      { code: "console.log(this.enemy.x - this.x);" },
      "What you log appears under the match, tick by tick.",
    ],
    hint: "Drive right while `this.x < this.enemy.x`. After that, call `this.up()` and `this.fire()`.",
  },
  {
    name: "Against the clock",
    goal: "Reach the top band and then the bottom one, in time.",
    teaching: [
      "Variables are forgotten after each tick, but whatever you put on `this` is kept.",
      { code: "this.tick = (this.tick || 0) + 1;\nif (this.tick <= 2) this.nitro();" },
      "`this.nitro()` is a burst of speed for 10 of your 60 `stamina`. Bursts in a row add up. Each call stops stamina recovering for ten ticks, and a fast tank skids when it turns.",
    ],
    hint: "Burst on the first four ticks, and again on the way back whenever `this.stamina >= 10`.",
  },
  {
    name: "The hunt",
    goal: "Destroy Dice three times.",
    teaching: [
      "`this.pursue()` makes the move that soonest lines you up with your enemy, and then faces it. `this.locked()` says whether a shell fired now is in line.",
      { code: 'this.pursue();\nif (this.locked()) console.log("Now!");' },
      "A tank that has just spawned is `immortal` for ten ticks, or until it fires.",
    ],
    hint: "Pursue first, so that `locked` knows which way you will face. Fire only when it says yes.",
  },
  {
    name: "Double damage",
    goal: "Make three kills with the power-up.",
    teaching: [
      "`this.frame` is all that you can see: `players`, `shells` and `powerups`. The power-up lies in the middle, and doubles your damage for 50 ticks.",
      {
        code: 'const prize = this.frame.powerups[0];\nconst ticksLeft = this.powerups["2gisDamage"];',
      },
      "`prize` is undefined while the power-up is away, and `ticksLeft` while you do not have it.",
    ],
    hint: "With the power-up, hunt. Without it, drive to (47, 57) and wait.",
  },
  {
    name: "Stay alive",
    goal: "Last 100 ticks against Hunter.",
    teaching: [
      "A shell flies 18 units a tick along its `vector`, which is `[0, 1]` for one going down. It is a point, and your tank is a square of 5 with `x` and `y` at its top left.",
      {
        code: "for (const shell of this.frame.shells) {\n  console.log(this.x + 2.5 - shell.x);\n}",
      },
      "Hunter fires as soon as it is in line with your very edge, so from afar one step is enough.",
    ],
    hint: "Stand still. When a shell is within 3.5 of your middle, step away from its path.",
  },
  {
    name: "Three hunters",
    goal: "Finish first against three Hunters.",
    teaching: [
      "Tanks are ranked by kills, and then by fewer deaths. Hunter chases a tank picked by chance, fires at the immortal, never dodges, and ignores the power-up.",
      {
        code: "const gap = (tank) => Math.min(\n  Math.abs(tank.x - this.x),\n  Math.abs(tank.y - this.y));\nconst [target] = this.frame.players\n  .sort((a, b) => gap(a) - gap(b));\nthis.pursue(target);",
      },
      "That picks the tank that is nearest to being in line. Only a tick's last move counts, so put the most urgent one last.",
    ],
    hint: "Leave out the `immortal`. Fire when `locked`, and otherwise fetch the power-up if it is there. A dodge spoils your aim, so dodge only when you cannot fire.",
  },
];

const rivals: Record<RivalId, { name: string; note: string }> = {
  dummy: { name: "Dummy", note: "Does nothing at all." },
  dice: { name: "Dice", note: "Picks a direction by chance, and always fires." },
  sentry: { name: "Sentry", note: "Walks its beat, and fires one shell at a time." },
  hunter: { name: "Hunter", note: "Lines up with its enemy, and fires." },
  magpie: { name: "Magpie", note: "Races for the power-up, and then hunts." },
  dodger: { name: "Dodger", note: "Steps out of the way of shells." },
  ace: { name: "Ace", note: "Dodges, aims ahead, and wastes nothing." },
};

export const lessonText = { lessons, rivals };
