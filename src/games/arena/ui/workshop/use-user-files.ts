import { useEffect } from "preact/hooks";
import { library, refreshLibrary } from "../../../../main/storage/library.ts";
import { refreshUserFiles, watchUserFiles } from "../../../../main/storage/user-files.ts";
import type { UserFile } from "../../../../shared/formats/user-file.ts";
import { useObservable } from "../../../../ui/hooks/use-observable.ts";
import { useTask } from "../../../../ui/hooks/use-task.ts";

/** The user files. Undefined until they include every edit made so far, in any tab. */
export function useUserFiles(): readonly UserFile[] | undefined {
  const { userFiles } = useObservable(library);
  useEffect(() => watchUserFiles(refreshLibrary), []);
  return useTask(refreshUserFiles).value && userFiles;
}
