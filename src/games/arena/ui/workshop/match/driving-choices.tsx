import { settings } from "../../../../../main/storage/settings.ts";
import { useObservable } from "../../../../../ui/hooks/use-observable.ts";
import { Choice } from "../../../../../ui/parts/fields.tsx";
import { PartyChoice } from "../../../../../ui/screens/menu/round-choices.tsx";
import { setGameOption } from "../../../../../ui/screens/settings/game-options.tsx";
import { arenaInfo } from "../../../info.ts";
import { TICKS_PER_SECOND } from "../../../model/time.ts";
import { workshopText } from "../../../text/index.ts";

const words = workshopText.match;

export function DrivingChoices() {
  return (
    <div class="driving-choices">
      <div class="stack">
        <PartyChoice game="arena" />
      </div>
      <PaceChoice />
    </div>
  );
}

export function PaceChoice({ onChanged }: { onChanged?(): void }) {
  const { choices, initial } = arenaInfo.options.pace;
  const chosen = useObservable(settings).gameOptions.arena?.pace;
  const pace = choices.find((one) => one === chosen) ?? initial;
  return (
    <Choice
      label={words.speed(Number(pace) * TICKS_PER_SECOND)}
      choices={choices}
      names={words.speeds}
      value={pace}
      onChange={(choice) => {
        setGameOption("arena", "pace", choice);
        onChanged?.();
      }}
    />
  );
}
