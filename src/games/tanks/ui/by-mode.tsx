/** Chooses the HUD and the result for a round's mode. A contest's are downloaded only for one. */

import type { VNode } from "preact";
import { downloaded } from "../../../main/failure.ts";
import type { BaseSetup } from "../../../shared/round.ts";
import { useTask } from "../../../ui/hooks/use-task.ts";
import { isContestMode } from "../model/contest/modes.ts";
import * as hud from "./hud.tsx";
import { Result as CoOpResult } from "./result.tsx";
import { playerSprite, Sprite } from "./sprite.ts";

type Name = keyof typeof import("./contest/parts.ts");

/** Method syntax makes the props bivariant, so that each mode's part can name its own. */
type Part = { render(props: { setup: BaseSetup }): VNode | null }["render"];

function byMode(name: Name, CoOp: Part): (props: { setup: BaseSetup }) => VNode {
  const Contest: Part = (props) => {
    const Loaded: Part | undefined = useTask(() => downloaded(import("./contest/parts.ts")))
      .value?.[name];
    return Loaded ? <Loaded {...props} /> : null;
  };
  return (props) =>
    isContestMode(props.setup.mode) ? <Contest {...props} /> : <CoOp {...props} />;
}

export const Status = byMode("Status", hud.Status);
export const Panel = byMode("Panel", hud.Panel);
export const Captions = byMode("Captions", hud.Captions);
export const Result = byMode("Result", CoOpResult);

export function Portrait({ seat }: { seat: number }) {
  return <Sprite name={playerSprite(seat, 1)} />;
}
