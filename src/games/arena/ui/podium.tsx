import "./podium.css";
import { Icon } from "../../../ui/parts/icon.tsx";

export const EMPTY_STEPS = [{ place: 1 }, { place: 2 }, { place: 3 }];

interface Placing {
  place: number;
  /** The address of its portrait. Without one, the step stands empty. */
  picture?: string;
}

/** Nobody wins a draw. */
export function winnerOf<Placed extends { place: number }>(placings: readonly Placed[]) {
  const [first, equal] = placings.filter(({ place }) => place === 1);
  return equal ? undefined : first;
}

/** The best three, as a picture. The table beside it says the same in words. */
export function Podium({ placings }: { placings: readonly Placing[] }) {
  const hasWinner = winnerOf(placings)?.picture !== undefined;
  return (
    <div class="bot-podium" aria-hidden="true">
      {placings.slice(0, EMPTY_STEPS.length).map(({ place, picture }, step) => (
        <div key={step} data-place={place}>
          {picture && <img src={picture} alt="" />}
          <b>{hasWinner && place === 1 ? <Icon name="trophy" /> : place}</b>
        </div>
      ))}
    </div>
  );
}
