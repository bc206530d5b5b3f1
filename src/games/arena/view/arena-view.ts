import { reducesMotion } from "../../../main/platform/device-features.ts";
import type { Painter, SceneSize } from "../../../main/render/painter.ts";
import { oneShotsIn } from "../../../main/views/one-shots.ts";
import type { View } from "../../../main/views/view.ts";
import type { Frame } from "../../../shared/snapshot.ts";
import { lookOf } from "../model/looks.ts";
import type { ArenaSetup } from "../model/setup.ts";
import { type ArenaHud, type ArenaSounds, EntityType, Status, UNIT } from "../model/snapshot.ts";
import { TICKS_PER_SECOND } from "../model/time.ts";
import { type ArenaAtlas, frameOf } from "./art.ts";
import { drawBadges, drawHealth, leaderOf } from "./badges.ts";
import { drawBolt } from "./bolts.ts";
import { drawnRobotsOf } from "./drawn-robots.ts";
import { Effects } from "./effects.ts";
import { FloorMarks } from "./floor-marks.ts";
import { middleOf, sceneOf } from "./geometry.ts";
import { drawCourse, drawPad, drawPowerUp } from "./objectives.ts";
import { Playback, type TankMove } from "./playback.ts";
import { drawRobot, drawUnderlay } from "./robots.ts";
import { ShellTrails } from "./shell-trails.ts";
import { Stadium } from "./stadium.ts";
import { drawCameras, drawConfetti, drawSpotlights } from "./stadium-effects.ts";
import { Tracks } from "./tracks.ts";

/** Seconds. A wreck lingers after its tank is back, fading. */
const WRECK_LIFE = 5;

export class ArenaView implements View<ArenaHud> {
  readonly size: SceneSize;
  private readonly stadium: Stadium;
  private readonly marks: FloorMarks;
  private readonly tracks: Tracks;
  private readonly effects: Effects;
  private readonly trails: ShellTrails;
  private readonly playback: Playback;
  private leader: number | null = null;
  private progress = 0;

  constructor(
    private readonly atlas: ArenaAtlas,
    private readonly setup: ArenaSetup,
  ) {
    const { width, height } = sceneOf(setup.map);
    this.size = { narrowest: width, widest: width, height };
    this.stadium = new Stadium(atlas, setup.map);
    this.marks = new FloorMarks(atlas);
    this.tracks = new Tracks(atlas);
    this.effects = new Effects(atlas, this.marks, setup);
    this.playback = new Playback(setup);
    this.trails = new ShellTrails(setup.tuning.shell.speed);
  }

  accept(frame: Frame<ArenaHud>): void {
    const { playback } = this;
    const isNewTick = frame.tick !== playback.end;
    playback.accept(frame);
    this.trails.accept(playback.ofType(EntityType.shell));
    this.leader = leaderOf(frame.hud.standings);
    this.progress = frame.hud.progress;
    for (const move of playback.moves) {
      if (isNewTick) this.leaveTracks(move);
      this.markKills(move);
    }
    const shots = oneShotsIn<ArenaSounds>(frame.events, this.ticksPerSecond, playback.shownTick);
    for (const { shot, began } of shots) this.effects.start(shot, began);
  }

  forget(): void {
    this.playback.forget();
    this.trails.forget();
    this.effects.clear();
    this.marks.clear();
    this.tracks.clear();
  }

  /** Effects are timed in seconds, so that they last equally long at any pace. */
  draw(painter: Painter, blend: number): void {
    const { atlas, effects, playback, setup, stadium } = this;
    const moment = playback.momentAt(blend);
    const time = this.seconds(moment) + playback.overtime(blend, performance.now() / 1000);
    const context = { painter, atlas, time, isMotionReduced: reducesMotion() };
    const robots = playback.robotsAt(blend);
    const living = robots.filter(({ status }) => status === Status.alive);
    const leader = living.find(({ tank }) => tank === this.leader);
    // People's own tanks come first: those driven by hand, or the pupil's in a lesson.
    const owned = setup.map.lesson > 0 ? 1 : setup.players;
    const [powerUp] = playback.ofType(EntityType.powerUp);

    effects.shake.apply(painter, time);
    stadium.draw(context, effects.isCheering(time));
    drawCameras(context, stadium.size, effects.isCheering(time));
    drawSpotlights(context, stadium.size);
    drawPad(context, setup.map, powerUp !== undefined);
    this.tracks.draw(painter, time);
    this.marks.draw(painter, time);
    drawCourse(context, setup.map, this.progress);
    effects.dust.draw(painter, time);
    if (leader) atlas.draw(painter, "spotlight", 0, leader.x, leader.y, 0.13);
    for (const robot of robots) drawUnderlay(context, robot, robot.tank < owned);
    if (powerUp) drawPowerUp(context, middleOf(powerUp));
    for (const robot of robots) drawRobot(context, robot, effects);
    for (const bolt of this.trails.boltsAt(moment - playback.end + 1)) {
      drawBolt(context, bolt, lookOf(setup, bolt.tank));
    }
    effects.draw(painter, time);
    for (const robot of living) {
      drawHealth(context, robot, robot.health / setup.tuning.health);
      drawBadges(context, robot, robot === leader, owned);
    }
    drawConfetti(context, stadium.size, effects.since("won", 0, time));
    drawnRobotsOf(setup).set(robots);
  }

  private get ticksPerSecond(): number {
    return TICKS_PER_SECOND * this.setup.pace;
  }

  private seconds(moment: number): number {
    return moment / this.ticksPerSecond;
  }

  private leaveTracks({ from, to }: TankMove): void {
    const [began, ended] = [this.seconds(this.playback.start), this.seconds(this.playback.end)];
    const isSkidding = Math.hypot(to.movedX, to.movedY) / UNIT > this.setup.tuning.skidSpeed;
    const way = [middleOf(from), middleOf(to)] as const;
    this.tracks.trace(to.tank, isSkidding ? "skid" : "track", way, [began, ended]);
  }

  /** Rewards a tank's kills and leaves its wreck, or removes a wreck that a rollback undid. */
  private markKills({ shown, to }: TankMove): void {
    const ended = this.seconds(this.playback.end);
    const frame = frameOf(lookOf(this.setup, to.tank));
    if (to.kills > shown.kills) this.effects.reward(middleOf(to), ended);
    if (to.deaths < shown.deaths) this.marks.removeLatest("wreck", frame);
    if (shown.status === Status.alive && to.status === Status.dead) {
      const wreck = { ...middleOf(to), frame, born: ended, life: WRECK_LIFE };
      this.marks.add({ sprite: "wreck", ...wreck, opacity: 0.8 });
    }
  }
}
