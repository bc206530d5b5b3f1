import type { PickerProps } from "../../../../../ui/game-kit.ts";
import { DRIVE } from "../../../info.ts";
import { botIds } from "../../line-up.ts";
import { allBots } from "../roster.ts";
import { useUserFiles } from "../use-user-files.ts";
import { PaceChoice } from "./driving-choices.tsx";
import { LineUpSections } from "./line-up-sections.tsx";

/** The bots that a room's players drive among. */
export function RoomLineUp({ extra, players, onChange }: PickerProps) {
  const userFiles = useUserFiles();
  if (!userFiles) return null;
  const known = allBots(userFiles);
  const bots = botIds(DRIVE, players.length, extra.bots).flatMap(
    (wanted) => known.find(({ id }) => id === wanted) ?? [],
  );
  return (
    <div class="match-plan">
      <div class="driving-choices">
        <PaceChoice onChanged={() => onChange(extra)} />
      </div>
      <LineUpSections
        {...{ userFiles, bots }}
        people={players}
        onPick={(picked) => onChange({ bots: picked.map(({ id }) => id).join() })}
      />
    </div>
  );
}
