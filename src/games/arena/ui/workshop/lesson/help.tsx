/** A lesson's hint, solution and reset. Each asks before it replaces the player's code. */

import { useState } from "preact/hooks";
import { Button } from "../../../../../ui/parts/button.tsx";
import { Confirm } from "../../../../../ui/parts/confirm.tsx";
import { Dialog } from "../../../../../ui/parts/dialog.tsx";
import { Section } from "../../../../../ui/parts/page.tsx";
import { lessonCode } from "../../../text/commented-code.ts";
import { workshopText } from "../../../text/index.ts";
import { Listing, Prose } from "../editor/listing.tsx";
import { replaceAll } from "../editor/typing.ts";
import type { CodeEditor } from "../editor/use-draft.ts";
import { receiveBot } from "../roster.ts";
import type { LessonWords } from "./lesson-content.ts";

export function Help({
  lesson,
  content,
  editor,
}: {
  lesson: number;
  content: LessonWords;
  editor: CodeEditor;
}) {
  const words = workshopText.lesson;
  const [open, setOpen] = useState<"hint" | "solution" | "start" | null>(null);
  const close = () => setOpen(null);
  const adopt = (kind: "start" | "solution") => {
    replaceAll(editor.draft.view, lessonCode(lesson, kind));
    editor.show("code");
    close();
  };
  return (
    <Section title={words.stuck}>
      <div class="row">
        <Button look="tile" icon="star" onPress={() => setOpen("hint")}>
          {words.hint}
        </Button>
        <Button look="tile" icon="book" onPress={() => setOpen("solution")}>
          {words.solution}
        </Button>
        <Button look="tile" icon="retry" onPress={() => setOpen("start")}>
          {words.startOver}
        </Button>
      </div>
      <KeepButton name={content.name} editor={editor} />
      {open === "hint" && (
        <Dialog title={words.hint} hasCloseButton onClose={close}>
          <Prose words={content.hint} />
        </Dialog>
      )}
      {open === "solution" && (
        <Dialog title={words.solution} look="solution" hasCloseButton onClose={close}>
          <Listing code={lessonCode(lesson, "solution")} />
          <small>{words.replaces}</small>
          <Button onPress={() => adopt("solution")}>{words.useSolution}</Button>
        </Dialog>
      )}
      {open === "start" && (
        <Confirm
          title={words.startOverTitle}
          note={words.replaces}
          action={words.startOver}
          onCancel={close}
          onConfirm={() => adopt("start")}
        />
      )}
    </Section>
  );
}

function KeepButton({ name, editor: { draft } }: { name: string; editor: CodeEditor }) {
  const words = workshopText.lesson;
  const [kept, setKept] = useState<string>();
  const isKept = kept === draft.source;
  const keep = () => {
    if (kept !== draft.source) void receiveBot({ name, source: draft.source });
    setKept(draft.source);
  };
  return (
    <Button icon={isKept ? "check" : "robot"} onPress={keep}>
      {isKept ? words.kept : words.keep}
    </Button>
  );
}
