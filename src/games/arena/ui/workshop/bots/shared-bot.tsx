/** Where a link to a bot leads. Its code is shown, and is neither kept nor run unless it is saved. */

import { useTask } from "../../../../../ui/hooks/use-task.ts";
import { Button } from "../../../../../ui/parts/button.tsx";
import { Pending } from "../../../../../ui/parts/failure.tsx";
import { goUp, replace, visit } from "../../../../../ui/routing/router.ts";
import { workshopText } from "../../../text/index.ts";
import { botAddress } from "../addresses.ts";
import { findSame, receiveBot } from "../roster.ts";
import { useUserFiles } from "../use-user-files.ts";
import { type Arrival, readBotLink } from "./bot-files.ts";
import { Reading } from "./reading.tsx";

const words = workshopText.shared;

async function save(arrival: Arrival): Promise<void> {
  replace(botAddress((await receiveBot(arrival)).id));
}

export function SharedBot() {
  const { value: arrival, cause } = useTask(async () => readBotLink(visit.value.address));
  const userFiles = useUserFiles();
  if (!arrival || !userFiles) return <Pending cause={cause} />;
  const same = findSame(arrival, userFiles);
  const note = same ? words.alreadySaved(same.name) : words.question;
  return (
    <Reading title={words.title} bot={{ ...arrival, id: "", note }}>
      <Button onPress={() => goUp()}>{words.decline}</Button>
      <Button look="primary" icon="plus" onPress={() => save(arrival)}>
        {words.save}
      </Button>
    </Reading>
  );
}
