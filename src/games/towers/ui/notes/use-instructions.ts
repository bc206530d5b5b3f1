import { usesTouch } from "../../../../main/input/device.ts";
import { settings } from "../../../../main/storage/settings.ts";
import { useKeyLabels } from "../../../../ui/hooks/use-key-labels.ts";
import { useObservable } from "../../../../ui/hooks/use-observable.ts";
import { towersText } from "../../text/index.ts";

type Step = keyof typeof towersText.stepsByTouch;

/** Words a step for the device in use. `name` is that of the ability, in a step about one. */
export function useInstructions(hasCursor: boolean): (step: Step, name?: string) => string {
  const byPointer = useObservable(usesTouch) ? towersText.stepsByTouch : towersText.stepsByMouse;
  const { keys } = useObservable(settings);
  const labelOf = useKeyLabels();
  return (step, name = "") => {
    const message = (hasCursor ? towersText.stepsByKeys : byPointer)[step];
    const [code = ""] = keys[step === "ability" ? "p1-boost" : "p1-fire"];
    return typeof message === "string" ? message : message({ name, key: labelOf(code) });
  };
}
