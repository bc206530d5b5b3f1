import { useEffect } from "preact/hooks";
import { library, refreshLibrary } from "../../../../main/storage/library.ts";
import { refreshWorks, watchWorks } from "../../../../main/storage/works.ts";
import type { Work } from "../../../../shared/formats/work.ts";
import { useObservable } from "../../../../ui/hooks/use-observable.ts";
import { useTask } from "../../../../ui/hooks/use-task.ts";

/** The player's works, from the moment that they include every edit made so far, in any tab. */
export function useWorks(): readonly Work[] | undefined {
  const { works } = useObservable(library);
  useEffect(() => watchWorks(refreshLibrary), []);
  return useTask(refreshWorks).value && works;
}
