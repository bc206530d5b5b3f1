import { fileAwaitingTap } from "../../main/platform/apple.ts";
import { useObservable } from "../hooks/use-observable.ts";
import { Lazy } from "./lazy.tsx";

/** Asks for the tap that the share sheet needs, when a file took too long to make. */
export function WaitingFile() {
  const file = useObservable(fileAwaitingTap);
  if (!file) return null;
  const load = async () => {
    const { FileReadyDialog } = await import("./file-ready-dialog.tsx");
    return <FileReadyDialog file={file} onClose={() => fileAwaitingTap.set(null)} />;
  };
  return <Lazy load={load} />;
}
