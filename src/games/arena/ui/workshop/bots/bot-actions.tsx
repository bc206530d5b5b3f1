import "./bots.css";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import icons from "../../../../../../generated/icons/editing.json";
import { download } from "../../../../../main/platform/files.ts";
import { deleteUserFile, renameUserFile } from "../../../../../main/storage/user-files.ts";
import { writeFileLink } from "../../../../../shared/formats/link.ts";
import { MAX_USER_FILE_NAME_LENGTH } from "../../../../../shared/formats/user-file.ts";
import { sharingText } from "../../../../../shared/text/catalogue.ts";
import { isolated } from "../../../../../shared/text/formats.ts";
import { Button } from "../../../../../ui/parts/button.tsx";
import { Confirm } from "../../../../../ui/parts/confirm.tsx";
import { NameField } from "../../../../../ui/parts/name-field.tsx";
import { ShareDialog } from "../../../../../ui/parts/share-dialog.tsx";
import { workshopText } from "../../../text/index.ts";
import { addBot, asUserFile, type Bot, unusedName } from "../roster.ts";
import { writeBotFile } from "./bot-files.ts";

interface ActionsProps {
  bot: Bot;
  /** The editor's code, which may be newer than the stored bot's. */
  latestSource?(): string;
  onNamed?(): void;
  onDuplicated(id: string): void;
  onDelete?(): void;
  onDeleted(): void;
}

export function BotActions(props: ActionsProps) {
  const words = workshopText.bots;
  const [name, setName] = useState(props.bot.name);
  const [open, setOpen] = useState<"share" | "delete" | null>(null);
  const given = useRef(new Set<string>());
  const field = useId();
  const close = () => setOpen(null);
  const latest = (): Bot => ({ ...props.bot, source: props.latestSource?.() ?? props.bot.source });

  function rename(typed: string): void {
    const unused = unusedName(typed, props.bot.id);
    setName(typed);
    given.current.add(unused);
    void renameUserFile(props.bot.id, unused);
  }

  // The field keeps what was typed in it, unless the name comes from another tab.
  useEffect(() => {
    if (given.current.has(props.bot.name)) return;
    given.current.clear();
    setName(props.bot.name);
  }, [props.bot.name]);

  async function remove(): Promise<void> {
    props.onDelete?.();
    await deleteUserFile(props.bot.id);
    props.onDeleted();
  }

  return (
    <>
      <label class="bot-name" for={field}>
        {words.name}
        <NameField
          id={field}
          value={name}
          placeholder={words.unnamed}
          maxLength={MAX_USER_FILE_NAME_LENGTH}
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
          writeLink={(site) => writeFileLink(site, "arena", asUserFile(latest()))}
          writeFile={() => writeBotFile(latest())}
          onClose={close}
        />
      )}
      {open === "delete" && (
        <Confirm
          title={words.removeTitle}
          note={words.removeNote({ name: isolated(props.bot.name) })}
          action={words.remove}
          onCancel={close}
          onConfirm={remove}
        />
      )}
    </>
  );
}
