import { useEffect } from "preact/hooks";
import type { Observable } from "../../../../main/observable.ts";
import type { Frame } from "../../../../shared/snapshot.ts";
import { useObservable } from "../../../../ui/hooks/use-observable.ts";
import type { ControllerProps } from "../input/input-controller.ts";
import { InspectedCard, IntroductionCard } from "./introduction-cards.tsx";
import { CARD_TIME, useIntroduction } from "./use-introduction.ts";

/**
 * The card of the enemy that was asked about or else, if `mayIntroduce`, of something new, and the
 * cell that it is about.
 */
export function useCard(
  { controller, setup, hud }: ControllerProps,
  frame: Observable<Frame>,
  mayIntroduce: boolean,
) {
  const inspected = useObservable(controller.inspected);
  const introduction = useIntroduction(setup, hud, mayIntroduce && !inspected);
  useEffect(() => {
    const timer = setTimeout(() => controller.inspected.set(null), CARD_TIME);
    return () => clearTimeout(timer);
  }, [inspected]);
  if (inspected) return { card: <InspectedCard {...{ setup, frame }} of={inspected} /> };
  return {
    card: introduction && <IntroductionCard setup={setup} of={introduction} />,
    cell: introduction?.subject === "map" ? introduction.cell : undefined,
  };
}
