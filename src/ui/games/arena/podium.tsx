import "./podium.css";

export const EMPTY_STEPS = [{ place: 1 }, { place: 2 }, { place: 3 }];

interface Placing {
  place: number;
  /** The address of its portrait. Without one, the step stands empty. */
  picture?: string;
}

/** The best three, as a picture. The table beside it says the same in words. */
export function Podium({ placings }: { placings: readonly Placing[] }) {
  return (
    <div class="podium" aria-hidden="true">
      {placings.slice(0, EMPTY_STEPS.length).map(({ place, picture }, step) => (
        <div key={step} data-place={place}>
          {picture && <img src={picture} alt="" />}
          <b>{place}</b>
        </div>
      ))}
    </div>
  );
}
