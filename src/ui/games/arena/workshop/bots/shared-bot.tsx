/** Where a link to a bot leads. Its code is shown, and is neither kept nor run unless it is saved. */

import { refreshWorks } from "../../../../../main/storage/works.ts";
import { workshopText } from "../../../../../shared/text/catalogue.ts";
import { useTask } from "../../../../hooks/use-task.ts";
import { Button } from "../../../../parts/button.tsx";
import { Pending } from "../../../../parts/trouble.tsx";
import { goUp, replace, visit } from "../../../../routing/router.ts";
import { botAddress } from "../addresses.ts";
import { addBot, ownBots } from "../roster.ts";
import { type Arrival, readBotLink } from "./bot-files.ts";
import { Reading } from "./reading.tsx";

const words = workshopText.shared;

/** A link that is opened again makes no second copy. */
async function save(arrival: Arrival): Promise<void> {
  const kept = ownBots(await refreshWorks()).find(
    ({ name, source }) => name === arrival.name && source === arrival.source,
  );
  replace(botAddress(kept?.id ?? (await addBot(arrival))));
}

export function SharedBot() {
  const { value: arrival, cause } = useTask(async () => readBotLink(visit.value.address));
  if (!arrival) return <Pending cause={cause} />;
  return (
    <Reading title={words.title} bot={{ ...arrival, id: "", note: words.question }}>
      <Button onPress={() => goUp()}>{words.decline}</Button>
      <Button look="primary" icon="plus" onPress={() => save(arrival)}>
        {words.save}
      </Button>
    </Reading>
  );
}
