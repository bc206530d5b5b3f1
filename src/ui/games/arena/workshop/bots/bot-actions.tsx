/** What can be done with a bot of one's own, besides editing it. */

import "./bots.css";
import { useId, useState } from "preact/hooks";
import icons from "../../../../../../generated/icons/editing.json";
import { download } from "../../../../../main/platform/files.ts";
import { deleteWork, saveWork } from "../../../../../main/storage/works.ts";
import { writeWorkLink } from "../../../../../shared/formats/link.ts";
import { MAX_WORK_NAME_LENGTH } from "../../../../../shared/formats/work.ts";
import { sharingText, workshopText } from "../../../../../shared/text/catalogue.ts";
import { Button } from "../../../../parts/button.tsx";
import { Confirm } from "../../../../parts/confirm.tsx";
import { NameField } from "../../../../parts/name-field.tsx";
import { ShareDialog } from "../../../../parts/share-dialog.tsx";
import { addBot, asWork, type Bot } from "../roster.ts";
import { writeBotFile } from "./bot-files.ts";

const words = workshopText.bots;

interface ActionsProps {
  bot: Bot;
  /** Where an editor holds code that may be newer than the bot's. */
  latestSource?(): string;
  onRename?(name: string): void;
  onNamed?(): void;
  onDuplicated(id: string): void;
  onDeleted(): void;
}

export function BotActions(props: ActionsProps) {
  const [name, setName] = useState(props.bot.name);
  const [open, setOpen] = useState<"share" | "delete" | null>(null);
  const field = useId();
  const close = () => setOpen(null);
  const latest = (): Bot => ({ ...props.bot, source: props.latestSource?.() ?? props.bot.source });

  function rename(typed: string): void {
    const work = asWork({ ...latest(), name: typed });
    setName(typed);
    props.onRename?.(work.name);
    void saveWork(work);
  }

  return (
    <>
      <label class="bot-name" for={field}>
        {words.name}
        <NameField
          id={field}
          value={name}
          placeholder={words.unnamed}
          maxLength={MAX_WORK_NAME_LENGTH}
          onChange={rename}
          onEnter={() => props.onNamed?.()}
        />
      </label>
      <div class="bot-actions">
        <Button icon="share" onPress={() => setOpen("share")}>
          {sharingText.share}
        </Button>
        <Button icon="download" onPress={() => download(writeBotFile(latest()))}>
          {words.export}
        </Button>
        <Button icon={icons.copy} onPress={() => addBot(latest()).then(props.onDuplicated)}>
          {words.duplicate}
        </Button>
        <Button icon="trash" onPress={() => setOpen("delete")}>
          {words.remove}
        </Button>
      </div>
      {open === "share" && (
        <ShareDialog
          writeLink={(site) => writeWorkLink(site, "arena", asWork(latest()))}
          writeFile={() => writeBotFile(latest())}
          onClose={close}
        />
      )}
      {open === "delete" && (
        <Confirm
          title={words.removeTitle}
          note={words.removeNote(props.bot.name)}
          action={words.remove}
          onCancel={close}
          onConfirm={() => deleteWork(props.bot.id).then(props.onDeleted)}
        />
      )}
    </>
  );
}
