import { usesTouch } from "../../main/input/device.ts";
import { partyText } from "../../shared/text/catalogue.ts";
import { useObservable } from "../hooks/use-observable.ts";
import { useOwnDevices } from "../hooks/use-own-devices.ts";
import { touchPlayersThatFit } from "../layout/layout.ts";
import { Icon } from "./icon.tsx";

const roomOnScreen = () => touchPlayersThatFit({ width: innerWidth, height: innerHeight });

/** Whether more of these people would play by touch than this screen has room for. */
export function useIsCrowded(people: number): boolean {
  const onTouch = useOwnDevices(people).filter(({ wantsTouch }) => wantsTouch);
  return useObservable(usesTouch) && onTouch.length > roomOnScreen();
}

export function CrowdedWarning() {
  return (
    <p class="warning" role="status">
      <Icon name="warning" />
      {partyText.tooSmall({ fits: roomOnScreen() })}
    </p>
  );
}
