import { settings } from "../../../../../main/storage/settings.ts";
import { arenaInfo } from "../../../../../shared/games/arena/info.ts";
import { TICKS_PER_SECOND } from "../../../../../shared/games/arena/level.ts";
import { workshopText } from "../../../../../shared/text/catalogue.ts";
import { useObservable } from "../../../../hooks/use-observable.ts";
import { Choice } from "../../../../parts/fields.tsx";
import { PartyChoice } from "../../../../screens/menu/round-choices.tsx";
import { setGameOption } from "../../../../screens/settings/game-options.tsx";

const words = workshopText.match;

/** How many drive, how they sit, and how fast the match runs. */
export function DrivingChoices() {
  const { choices, initial } = arenaInfo.options.pace;
  const chosen = useObservable(settings).gameOptions.arena?.pace;
  const pace = choices.find((one) => one === chosen) ?? initial;
  return (
    <div class="driving-choices">
      <div class="stack">
        <PartyChoice game="arena" />
      </div>
      <Choice
        label={words.speed(Number(pace) * TICKS_PER_SECOND)}
        choices={choices}
        names={words.speeds}
        value={pace}
        onChange={(choice) => setGameOption("arena", "pace", choice)}
      />
    </div>
  );
}
