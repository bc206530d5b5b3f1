/** For a pupil who is stuck. Nothing here replaces their code without asking. */

import { useState } from "preact/hooks";
import { Button } from "../../../../../ui/parts/button.tsx";
import { Confirm } from "../../../../../ui/parts/confirm.tsx";
import { Dialog } from "../../../../../ui/parts/dialog.tsx";
import { Section } from "../../../../../ui/parts/page.tsx";
import { lessonSource } from "../../../model/bot-library.ts";
import type { LessonWords } from "../../../text/en/lessons.ts";
import { workshopText } from "../../../text/index.ts";
import { Listing, Prose } from "../editor/listing.tsx";
import { replaceAll } from "../editor/typing.ts";
import type { Desk } from "../editor/use-draft.ts";
import { receiveBot } from "../roster.ts";

const words = workshopText.lesson;

export function Help({ lesson, said, desk }: { lesson: number; said: LessonWords; desk: Desk }) {
  const [open, setOpen] = useState<"hint" | "solution" | "start" | null>(null);
  const close = () => setOpen(null);
  const adopt = (kind: "start" | "solution") => {
    replaceAll(desk.draft.view, lessonSource(lesson, kind));
    desk.show("code");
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
      <KeepButton name={said.name} desk={desk} />
      {open === "hint" && (
        <Dialog title={words.hint} hasCloseButton onClose={close}>
          <Prose words={said.hint} />
        </Dialog>
      )}
      {open === "solution" && (
        <Dialog title={words.solution} look="solution" hasCloseButton onClose={close}>
          <Listing code={lessonSource(lesson, "solution")} />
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

function KeepButton({ name, desk: { draft } }: { name: string; desk: Desk }) {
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
