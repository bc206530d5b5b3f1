import "./lesson.css";
import { loadViewKit } from "../../../../../main/views/load-view.ts";
import { useTask } from "../../../../../ui/hooks/use-task.ts";
import { lessonLevel } from "../../../model/lessons.ts";
import { workshopText } from "../../../text/index.ts";
import { Listing, Prose } from "../editor/listing.tsx";
import { EXAMPLES, type LessonWords } from "./lesson-content.ts";

export function LessonIntro({ lesson, content }: { lesson: number; content: LessonWords }) {
  const words = workshopText.lesson;
  const level = lessonLevel(lesson);
  const { value: picture } = useTask(async () => (await loadViewKit("arena")).drawPreview(level));
  return (
    <>
      <div class="lesson-goal">
        <div
          role="img"
          aria-label={words.field}
          ref={(box) => void (picture && box?.replaceChildren(picture))}
        />
        <div>
          <h2>{content.name}</h2>
          <p>
            <Prose words={content.goal} />
          </p>
          <small>{words.limit({ ticks: level.ticks })}</small>
        </div>
      </div>
      <Paragraphs words={content.beforeExample} />
      <Listing code={EXAMPLES[lesson] ?? ""} />
      <Paragraphs words={content.afterExample} />
    </>
  );
}

function Paragraphs({ words }: { words: string }) {
  return words.split("\n").map((paragraph) => (
    <p key={paragraph}>
      <Prose words={paragraph} />
    </p>
  ));
}
