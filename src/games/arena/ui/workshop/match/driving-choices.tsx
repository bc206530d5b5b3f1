import { settings } from "../../../../../main/storage/settings.ts";
import { peopleIn } from "../../../../../shared/party.ts";
import { useObservable } from "../../../../../ui/hooks/use-observable.ts";
import { Choice } from "../../../../../ui/parts/fields.tsx";
import { DifficultyChoice, PartyChoice } from "../../../../../ui/screens/menu/round-choices.tsx";
import { setGameOption } from "../../../../../ui/screens/settings/game-options.tsx";
import { arenaInfo, DRIVE } from "../../../info.ts";
import { TICKS_PER_SECOND } from "../../../model/time.ts";
import { workshopText } from "../../../text/index.ts";

export function DrivingChoices() {
  const { party } = useObservable(settings);
  return (
    <div class="driving-choices">
      <div class="stack">
        <PartyChoice game="arena" />
        {peopleIn(party) < party.length && <DifficultyChoice game="arena" mode={DRIVE} />}
      </div>
      <PaceChoice />
    </div>
  );
}

export function PaceChoice({ onChanged }: { onChanged?(): void }) {
  const words = workshopText.match;
  const { choices, initial } = arenaInfo.options.pace;
  const chosen = useObservable(settings).gameOptions.arena?.pace;
  const pace = choices.find((one) => one === chosen) ?? initial;
  return (
    <Choice
      label={words.speed({ ticks: Number(pace) * TICKS_PER_SECOND })}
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
