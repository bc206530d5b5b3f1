import type { PageProps } from "../../../../../ui/game-kit.ts";
import { Button } from "../../../../../ui/parts/button.tsx";
import { Loading } from "../../../../../ui/parts/failure.tsx";
import { Icon } from "../../../../../ui/parts/icon.tsx";
import { LESSONS } from "../../../model/lessons.ts";
import { lessonCode } from "../../../text/commented-code.ts";
import { arenaText, lessonText, workshopText } from "../../../text/index.ts";
import { lessonRunAddress } from "../addresses.ts";
import { Prose } from "../editor/listing.tsx";
import { useDraft } from "../editor/use-draft.ts";
import { Workbench } from "../editor/workbench.tsx";
import { useUserFiles } from "../use-user-files.ts";
import { Help } from "./help.tsx";
import { LessonIntro } from "./lesson-intro.tsx";

/** An unknown lesson number opens lesson 1. */
export function LessonPage({ query }: PageProps) {
  const userFiles = useUserFiles();
  const lesson = LESSONS[Number(query.level) - 1] ? Number(query.level) : 1;
  if (!userFiles) return <Loading />;
  const id = `lesson-${lesson}`;
  const saved = userFiles.find((file) => file.id === id)?.text;
  return <Lesson id={id} lesson={lesson} saved={saved} />;
}

function Lesson({ id, lesson, saved }: { id: string; lesson: number; saved?: string }) {
  const words = workshopText.lesson;
  const title = arenaText.lesson({ lesson });
  const text = saved ?? lessonCode(lesson, "start");
  const editor = useDraft(
    { id, kind: "lesson", name: title, text },
    lessonRunAddress(lesson),
    saved === undefined ? "about" : "code",
  );
  const content = lessonText.lessons[lesson];
  if (!content) throw new Error(`Lesson ${lesson} has no words`);
  const goal = (
    <>
      <Icon name="flag" />
      <Prose words={content.goal} />
    </>
  );
  return (
    <Workbench editor={editor} title={title} action={words.run} about={words.tab} reminder={goal}>
      <LessonIntro lesson={lesson} content={content} />
      <Button look="primary to-code" icon="keyboard" onPress={() => editor.show("code")}>
        {words.write}
      </Button>
      <Help lesson={lesson} content={content} editor={editor} />
    </Workbench>
  );
}
