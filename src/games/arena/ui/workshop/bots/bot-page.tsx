/** One bot: a player's own to edit and test, or an opponent to read and copy. */

import { useRef } from "preact/hooks";
import icons from "../../../../../../generated/icons/editing.json";
import type { UserFile } from "../../../../../shared/formats/user-file.ts";
import { isolated } from "../../../../../shared/text/formats.ts";
import type { PageProps } from "../../../../../ui/game-kit.ts";
import { Button } from "../../../../../ui/parts/button.tsx";
import { FailureDialog, Loading } from "../../../../../ui/parts/failure.tsx";
import { Section } from "../../../../../ui/parts/page.tsx";
import { goUp, replace } from "../../../../../ui/routing/router.ts";
import { rivalCode } from "../../../text/commented-code.ts";
import { workshopText } from "../../../text/index.ts";
import { botAddress, matchAddress } from "../addresses.ts";
import { useDraft } from "../editor/use-draft.ts";
import { Workbench } from "../editor/workbench.tsx";
import { usePicks } from "../picks.ts";
import { BotCard, Portrait } from "../portrait.tsx";
import {
  addBot,
  allBots,
  asUserFile,
  type Bot,
  opponentOf,
  opponents,
  ownBots,
} from "../roster.ts";
import { useUserFiles } from "../use-user-files.ts";
import { BotActions } from "./bot-actions.tsx";
import { ReadOnlyBot } from "./read-only-bot.tsx";

export function BotPage({ query }: PageProps) {
  const userFiles = useUserFiles();
  // Keeps a deleted bot on screen until the conflict dialog is shown or the page closes.
  const lastSeen = useRef<Bot | undefined>(undefined);
  if (!userFiles) return <Loading />;
  const bot = allBots(userFiles).find(({ id }) => id === query.bot) ?? lastSeen.current;
  lastSeen.current = bot;
  if (!bot) return <FailureDialog cause={{ kind: "missing-file" }} />;
  const opponent = opponentOf(bot.id);
  return opponent ? (
    <Opponent bot={{ ...bot, source: rivalCode(opponent) }} />
  ) : (
    <OwnBot bot={bot} userFiles={userFiles} />
  );
}

function OwnBot({ bot, userFiles }: { bot: Bot; userFiles: readonly UserFile[] }) {
  const words = workshopText.bots;
  const [[rival = bot], pick] = usePicks("sparring", userFiles, ["dice"]);
  const editor = useDraft(asUserFile(bot), matchAddress([bot.id, rival.id]), "code");
  const rivals = [...opponents(), ...ownBots(userFiles)];
  const reminder = (
    <>
      <Portrait bot={rival.id} />
      {words.against({ name: isolated(rival.name) })}
    </>
  );
  return (
    <Workbench
      editor={editor}
      title={bot.name}
      action={words.test}
      about={words.tab}
      reminder={reminder}
    >
      <BotActions
        bot={bot}
        latestSource={() => editor.draft.source}
        onDuplicated={(id) => replace(botAddress(id))}
        onDelete={() => editor.sync.stop()}
        onDeleted={() => goUp()}
      />
      <Section title={words.testAgainst}>
        <div class="bot-cards">
          {rivals.map((one) => (
            <BotCard
              key={one.id}
              bot={one}
              pressed={one.id === rival.id}
              onPress={() => pick([one])}
            />
          ))}
        </div>
      </Section>
    </Workbench>
  );
}

function Opponent({ bot }: { bot: Bot }) {
  const words = workshopText.bots;
  const copy = async () => replace(botAddress(await addBot(bot)));
  return (
    <ReadOnlyBot title={words.opponents} bot={bot}>
      <Button look="primary" icon={icons.copy} onPress={copy}>
        {words.copy}
      </Button>
    </ReadOnlyBot>
  );
}
