import "./bots.css";
import { useState } from "preact/hooks";
import icons from "../../../../../../generated/icons/editing.json";
import { isolated } from "../../../../../shared/text/formats.ts";
import { Button } from "../../../../../ui/parts/button.tsx";
import { Dialog } from "../../../../../ui/parts/dialog.tsx";
import { FileButton } from "../../../../../ui/parts/fields.tsx";
import { Icon } from "../../../../../ui/parts/icon.tsx";
import { Page, Section } from "../../../../../ui/parts/page.tsx";
import { PasteLinkButton } from "../../../../../ui/parts/paste-link.tsx";
import { go } from "../../../../../ui/routing/router.ts";
import { rivalCode } from "../../../text/commented-code.ts";
import { workshopText } from "../../../text/index.ts";
import { BotName } from "../../bot-name.tsx";
import { LoadingBots } from "../../loading-bots.tsx";
import { botAddress, sharedAddress } from "../addresses.ts";
import { Portrait } from "../portrait.tsx";
import { addBot, type Bot, opponents, ownBots } from "../roster.ts";
import { useUserFiles } from "../use-user-files.ts";
import { BotActions } from "./bot-actions.tsx";
import { readBotLink } from "./bot-files.ts";
import { type ImportReport, importBots } from "./import-bots.ts";

async function createBot(): Promise<void> {
  go(botAddress(await addBot({ name: workshopText.bots.firstName, source: rivalCode("dice") })));
}

/** A link that would be refused is refused here, where another can be pasted. */
async function openLink(pasted: string): Promise<void> {
  readBotLink(pasted);
  go(sharedAddress(pasted));
}

export function MyBots() {
  const words = workshopText.bots;
  const userFiles = useUserFiles();
  const [report, setReport] = useState<ImportReport>();
  const [isImporting, setImporting] = useState(false);
  const [opened, setOpened] = useState<string>();
  const bots = ownBots(userFiles ?? []);
  const bot = bots.find(({ id }) => id === opened);
  const close = () => setOpened(undefined);

  async function importFiles(files: readonly File[]): Promise<void> {
    setImporting(true);
    setReport(await importBots(files));
    setImporting(false);
  }

  // Otherwise the player's bots would arrive above the opponents, and move them under a finger.
  if (!userFiles) return <Page title={words.title}>{null}</Page>;
  return (
    <Page title={words.title}>
      <div class="bot-sources">
        <Button look="primary" icon="plus" onPress={createBot}>
          {words.create}
        </Button>
        <FileButton multiple icon="file" onFile={(_, all) => importFiles(all)}>
          {workshopText.files.import}
        </FileButton>
        <PasteLinkButton onLink={openLink} />
      </div>
      {isImporting && <LoadingBots />}
      {report && <Report {...report} />}
      <div class="bot-sections">
        <Section title={words.own}>
          {bots.length === 0 && (
            <p class="no-bots">
              <Portrait />
              {words.none}
            </p>
          )}
          {bots.map((one) => (
            <div key={one.id} class="row">
              <BotEntry bot={one} />
              <Button
                icon={icons.more}
                label={words.more({ name: isolated(one.name) })}
                onPress={() => setOpened(one.id)}
              />
            </div>
          ))}
        </Section>
        <Section title={words.opponents}>
          <small>{words.opponentsNote}</small>
          {opponents().map((one) => (
            <BotEntry key={one.id} bot={one} />
          ))}
        </Section>
      </div>
      {bot && (
        <Dialog title={words.tab} hasCloseButton onClose={close}>
          <BotActions bot={bot} onDuplicated={close} onDeleted={close} onNamed={close} />
        </Dialog>
      )}
    </Page>
  );
}

function BotEntry({ bot }: { bot: Bot }) {
  return (
    <Button look="entry bot-entry" onPress={() => go(botAddress(bot.id))}>
      <Portrait bot={bot.id} />
      <span>
        <BotName name={bot.name} />
        <small>
          {bot.note ?? workshopText.bots.lines({ count: bot.source.trimEnd().split("\n").length })}
        </small>
      </span>
    </Button>
  );
}

function Report({ imported, notes, errors }: ImportReport) {
  const message = (icon: "check" | "robot" | "warning", text: string) => (
    <p key={text} class={icon === "warning" ? "warning" : "warning good-news"}>
      <Icon name={icon} />
      {text}
    </p>
  );
  return (
    <div class="stack" role="status">
      {imported > 0 && message("check", workshopText.files.imported({ count: imported }))}
      {notes.map((note) => message("robot", note))}
      {errors.map((error) => message("warning", error))}
    </div>
  );
}
