import "./lesson.css";
import { loadViewKit } from "../../../../../main/views/load-view.ts";
import { useTask } from "../../../../../ui/hooks/use-task.ts";
import { lessonLevel } from "../../../model/lessons.ts";
import type { LessonWords } from "../../../text/en/lessons.ts";
import { workshopText } from "../../../text/index.ts";
import { Listing, Prose } from "../editor/listing.tsx";

const words = workshopText.lesson;

export function LessonIntro({ lesson, content }: { lesson: number; content: LessonWords }) {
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
          <small>{words.limit(level.ticks)}</small>
        </div>
      </div>
      {content.teaching.map((part) =>
        typeof part === "string" ? (
          <p key={part}>
            <Prose words={part} />
          </p>
        ) : (
          <Listing key={part.code} code={part.code} />
        ),
      )}
    </>
  );
}
