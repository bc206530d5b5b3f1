/** The page for a bot link. The code is neither stored nor run until the player saves it. */

import { isolated } from "../../../../../shared/text/formats.ts";
import { useTask } from "../../../../../ui/hooks/use-task.ts";
import { Button } from "../../../../../ui/parts/button.tsx";
import { Pending } from "../../../../../ui/parts/failure.tsx";
import { goUp, replace, visit } from "../../../../../ui/routing/router.ts";
import { workshopText } from "../../../text/index.ts";
import { botAddress } from "../addresses.ts";
import { type BotFile, findSame, receiveBot } from "../roster.ts";
import { useUserFiles } from "../use-user-files.ts";
import { readBotLink } from "./bot-files.ts";
import { ReadOnlyBot } from "./read-only-bot.tsx";

async function save(received: BotFile): Promise<void> {
  replace(botAddress((await receiveBot(received)).id));
}

export function SharedBot() {
  const words = workshopText.shared;
  const { value: received, cause } = useTask(async () => readBotLink(visit.value.address));
  const userFiles = useUserFiles();
  if (!received || !userFiles) return <Pending cause={cause} />;
  const same = findSame(received, userFiles);
  const note = same ? words.alreadySaved({ name: isolated(same.name) }) : words.question;
  return (
    <ReadOnlyBot title={words.title} bot={{ ...received, id: "", note }}>
      <Button onPress={() => goUp()}>{words.decline}</Button>
      <Button look="primary" icon="plus" onPress={() => save(received)}>
        {words.save}
      </Button>
    </ReadOnlyBot>
  );
}
