import { useEffect, useRef, useState } from "preact/hooks";
import { isLearned, learn } from "../../../../main/round/hints.ts";
import type { TowerSetup } from "../../model/setup.ts";
import type { TowerHud } from "../../model/snapshot.ts";
import { hintOf, type Introduction, introductionsDue, isIntroducedOnce } from "./introductions.ts";

/** Milliseconds for which a card is shown. */
export const CARD_TIME = 8000;

/** The card whose turn it is. Its time runs only while it `isShown`. */
export function useIntroduction(
  setup: TowerSetup,
  hud: TowerHud,
  isShown: boolean,
): Introduction | undefined {
  const [done, setDone] = useState<readonly string[]>([]);
  const current = useRef<Introduction | undefined>(undefined);
  const timeShown = useRef(new Map<string, number>()).current;
  const isOver = (one: Introduction) => done.includes(hintOf(one)) || isLearned(hintOf(one));
  const due = introductionsDue(setup, hud).find((one) => !isOver(one));
  // A detour's card is true only until its wave starts, so it neither waits its turn nor stays on.
  const hasDetourChanged = (due?.kind === "detour") !== (current.current?.kind === "detour");
  if (!isShown || !current.current || isOver(current.current) || hasDetourChanged)
    current.current = due;

  const introduction = isShown ? current.current : undefined;
  useEffect(() => {
    if (!introduction) return;
    const hint = hintOf(introduction);
    const [since, before] = [performance.now(), timeShown.get(hint) ?? 0];
    const timer = setTimeout(() => {
      if (isIntroducedOnce(introduction)) learn(hint);
      setDone([...done, hint]);
    }, CARD_TIME - before);
    return () => {
      clearTimeout(timer);
      timeShown.set(hint, before + performance.now() - since);
    };
  }, [introduction]);
  return introduction;
}
