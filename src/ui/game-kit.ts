/** What a game adds to the shared screens. */

import type { ComponentType, VNode } from "preact";
import type { GameId } from "../games/registry.ts";
import type { Observable } from "../main/observable.ts";
import type { LiveRound } from "../main/round/live-round.ts";
import type { RoundOptions } from "../main/round/prepare-round.ts";
import type { SessionRunner } from "../main/round/session-runner.ts";
import type { Progress } from "../shared/formats/progress.ts";
import type { Seat } from "../shared/formats/replay.ts";
import type { BaseSetup, LevelChoice } from "../shared/round.ts";
import type { Standing } from "../shared/standings.ts";
import type { Layout } from "./layout/layout.ts";
import type { AnyIcon } from "./parts/icon.tsx";
import type { Query } from "./routing/addresses.ts";

export interface HudProps<Setup = BaseSetup, Hud = unknown> {
  setup: Setup;
  /** A component takes only what it shows, with `useDerived`, so that a change renders little. */
  hud: Observable<Hud>;
}

export interface StatusProps<Setup, Hud> extends HudProps<Setup, Hud> {
  /** How many have controls on this screen. */
  people: number;
}

export interface PanelProps<Setup, Hud> extends HudProps<Setup, Hud> {
  /** Whether this player's controls are on this screen. */
  hasControls: boolean;
  player: number;
  name: string;
}

export interface CaptionsProps<Setup, Hud> extends HudProps<Setup, Hud> {
  /** False in a round that was resumed. */
  isOpening: boolean;
  /** How many have controls. In a replay, none do. */
  people: number;
  runner: SessionRunner;
}

export interface OptionText {
  name: string;
  note: string;
  choices: Readonly<Record<string, string>>;
}

export interface Scene {
  /** The level that it leads into. The ending leads into the one after the last. */
  before: number;
  title: string;
  panels: readonly { picture: string; words: string }[];
}

/** What the controls need of a round, whether it is played here or online. */
export type SteeredRound = Pick<LiveRound, "runner" | "controls" | "isUnderWay">;

export interface ConsoleProps {
  round: SteeredRound;
  layout: Layout;
}

export interface ResultProps<Details, Setup = BaseSetup> {
  setup: Setup;
  details: Details;
  standings: readonly Standing[];
  runner: SessionRunner;
  seats: readonly Seat[];
  isWon: boolean;
  /** The level's record, this round included. Missing if the round does not count towards it. */
  record?: Progress;
}

export interface PageProps extends GameScope {
  query: Query;
}

export interface GamePage {
  /** Its button in the game's menu, if it has one. `Badge` shows that something waits there. */
  tile?: { name: string; icon: AnyIcon; Badge?(): VNode | null };
  /** The button that returns to it from a round that it started, in place of "Menu". */
  backButton?: { name: string; icon: AnyIcon };
  /** Whether the rounds that it starts are trials of what is being edited. */
  isEditor?: boolean;
  /** Choosing a level opens this page, with `level` in its query, instead of starting a round. */
  opensLevels?: boolean;
  load(): Promise<ComponentType<PageProps>>;
}

/** For a room's host, in a mode whose rounds are made from the player's own files. */
export interface PickerProps {
  /** The game's own parameters, as `resolveOptions` takes them. */
  extra: Query;
  /** One name for each seat. */
  players: readonly string[];
  onChange(extra: Query): void;
  /** Closes the picker. */
  onDone(): void;
}

/** Places on the round's screen that a game may fill. */
export interface RoundSlots {
  /** In place of the touch controls and key hints, in a game that is played by pointing. */
  Controls?(props: ConsoleProps): VNode;
  /** What is printed on a key, in a game that has a keypad. */
  KeyFace?(props: { name: string }): VNode;
  /** Elements that track positions on the field, such as name tags. */
  Overlay?(props: { runner: SessionRunner }): VNode;
  /** Beside the field, in a round that has bots and no people. */
  SidePanel?(props: { round: LiveRound }): VNode | null;
}

export interface NamedLevel<Level> extends LevelChoice {
  map: Level;
}

/** What the default export of a game's ui/index.ts returns, in the language of the moment. */
export interface GameKit<
  Level = unknown,
  Setup extends BaseSetup = BaseSetup,
  Hud = unknown,
  Details = unknown,
> {
  /** Addresses of pictures. */
  pictures: Record<"logo" | "won" | "lost", string>;
  /** Of the result. "finished" is for winning the last level. */
  headlines: Record<"won" | "lost" | "finished", string>;
  medals: Readonly<Record<string, { name: string; note: string }>>;
  medalPictures: Readonly<Record<string, string>>;
  /** What Play says while a mode that `needsWin` has no open level. */
  lockedNote?: string;
  options: Readonly<Record<string, OptionText>>;
  /** By action. */
  buttons: Readonly<Record<string, { name: string; icon: AnyIcon }>>;
  story?: readonly Scene[];
  /** One for each page that the game's info lists. "levels" replaces the list of levels and its tile. */
  pages?: Readonly<Record<string, GamePage>>;
  /** For a result that the fixed headline or picture would not suit. */
  presentResult?(result: ResultProps<Details, Setup>): { headline?: string; banner?: VNode };
  /** A built-in level's name is the catalogue's, whatever its map says. */
  levelName(level: NamedLevel<Level>): string;
  /** Adds what the game's own parameters ask for, such as a player's map. It may throw a Failure. */
  resolveOptions?(roundOptions: RoundOptions, extra: Query): Promise<RoundOptions>;
  /** What a room shows in place of the levels, in a mode that has none built in. */
  loadPicker?(): Promise<ComponentType<PickerProps>>;

  /** The part of the HUD that all players share. */
  Status(props: StatusProps<Setup, Hud>): VNode;
  /** One player's part of the HUD. */
  Panel(props: PanelProps<Setup, Hud>): VNode;
  /** Brief words over the field. */
  Captions(props: CaptionsProps<Setup, Hud>): VNode | null;
  /** In a contest, only what the podium does not show. */
  Result(props: ResultProps<Details, Setup>): VNode | null;
  /** A seat's character, for the podium of a contest. */
  Portrait?(props: { seat: number }): VNode;
  Rules(): VNode;
  slots?: RoundSlots;
}

/** The game that a screen is about. */
export interface GameScope {
  game: GameId;
  kit: GameKit;
}

export function sceneBefore(kit: GameKit, level: number): Scene | undefined {
  return kit.story?.find((scene) => scene.before === level);
}

export function levelPageOf({ pages = {} }: GameKit): string | undefined {
  return Object.keys(pages).find((page) => pages[page]?.opensLevels);
}
