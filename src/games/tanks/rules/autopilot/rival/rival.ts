/**
 * Plays a seat of versus or teams. Like the co-op autopilot, it follows a plan unless there is a shot
 * to take or a shell to dodge, but it sees and acts within the limits of its skill.
 */

import type { ActionList } from "../../../../../shared/actions.ts";
import type { Snapshot } from "../../../../../shared/snapshot.ts";
import type { Autopilot, AutopilotOptions } from "../../../../../worker/core/definition.ts";
import { below, createRandom, type Random } from "../../../../../worker/core/random.ts";
import type { ContestSetup } from "../../../model/contest/setup.ts";
import type { ContestHud } from "../../../model/contest/snapshot.ts";
import { BULLET_RADIUS } from "../../../model/geometry.ts";
import { Tile, tilesUnder } from "../../../model/terrain.ts";
import { HIT_REACH } from "../../reach.ts";
import { chooseShot, type ShotTest, withShot } from "../aim.ts";
import { collisionTime, NEVER, placeAt } from "../course.ts";
import { dodge } from "../dodge.ts";
import { actionsOf, followPlan, type Move, WAIT } from "../follow-plan.ts";
import { courseOf, shotFrom } from "../forecast.ts";
import { incomingBullets } from "../incoming.ts";
import { hasBulletLeft } from "../world-view.ts";
import { finishEscape, isDangerous } from "./escape.ts";
import { Hands } from "./hands.ts";
import { aimMortar } from "./mortar.ts";
import { isBesieging, RivalPlanner } from "./planner.ts";
import { type ContestView, Senses } from "./senses.ts";
import { SKILLS, type Skill } from "./skill.ts";
import { drawWhims, type Whims } from "./whims.ts";

/** Sets the seats' random sequences far apart from each other, and from the rules'. */
const SEAT_STRIDE = 0x9e3779b9;

export function createRival(
  setup: ContestSetup,
  seat: number,
  { strength = setup.difficulty, seed = 0 }: AutopilotOptions = {},
): Autopilot<ContestHud> {
  const random = createRandom(seed + (seat + 1) * SEAT_STRIDE);
  let bout: BoutPlayer | null = null;
  return {
    act(snapshot) {
      if (snapshot.hud.phase !== "fight") {
        bout = null;
        return [];
      }
      bout ??= new BoutPlayer(setup, seat, SKILLS[strength], random, snapshot);
      return bout.act(snapshot);
    },
  };
}

/** Nothing is remembered from one bout to the next. */
class BoutPlayer implements Autopilot<ContestHud> {
  private readonly senses: Senses;
  private readonly planner: RivalPlanner;
  private readonly hands: Hands;
  private whims: Whims;
  private now = 0;
  /** Like a person, it is late off the mark, and not always by the same time. */
  private readonly startsAt: number;

  constructor(
    setup: ContestSetup,
    seat: number,
    private readonly skill: Skill,
    private readonly random: Random,
    { terrain }: Snapshot<ContestHud>,
  ) {
    this.senses = new Senses(setup, seat, skill, random);
    this.planner = new RivalPlanner(setup, seat, terrain, skill, random);
    this.hands = new Hands(skill, random);
    this.whims = drawWhims(skill, random, 0);
    this.startsAt = below(random, skill.reaction);
  }

  act(snapshot: Snapshot<ContestHud>): ActionList {
    const { skill, random } = this;
    const now = ++this.now;
    const view = this.senses.perceive(snapshot);
    if (!view || now < this.startsAt) return [];
    if (view.isOut) return actionsOf(aimMortar(view, skill, this.whims, random));
    if (now >= this.whims.until) this.whims = drawWhims(skill, random, now);

    const isSafe = sparesFort(view);
    const { steer, fire } = this.hands.perform(view, this.chooseMove(view, isSafe), now);
    return actionsOf({ steer, fire: fire && isSafe(view.self, view.self.direction) });
  }

  private chooseMove(view: ContestView, isSafe: ShotTest): Move {
    const { whims, now } = this;
    const plan = this.planner.planFor(view, whims, now);
    const isLoaded = hasBulletLeft(view);
    const incoming = incomingBullets(view);
    let move = followPlan(view, plan);
    if (isBesieging(plan) && move.steer === null) move = { steer: null, fire: true };
    const shot = isLoaded ? chooseShot(view, incoming, plan.goal?.target ?? null, isSafe) : null;
    if (isDangerous(view, view.self)) {
      // It neither pauses nor turns aside to shoot.
      move = { ...finishEscape(view, plan, move), fire: move.fire || shot === view.self.direction };
    } else {
      move = withShot(view, now < whims.pausesUntil ? WAIT : move, shot);
    }
    const { steer, fire } = dodge(view, incoming, move, plan.route, isLoaded ? isSafe : null);
    return { steer, fire: fire && isLoaded };
  }
}

/** A shell cannot hurt a mate or its own eagle, but it breaks its own fort unless a rival stops it. */
function sparesFort(view: ContestView): ShotTest {
  return (from, direction) => {
    const shot = shotFrom(view, from, direction);
    const struck = tilesUnder(view.terrain, placeAt(shot, shot.end + 0.1), BULLET_RADIUS);
    if (!(struck & Tile.fort && struck & Tile.brick)) return true;
    return view.enemies.some(
      (rival) => collisionTime(shot, courseOf(view, rival), HIT_REACH) < NEVER,
    );
  };
}
