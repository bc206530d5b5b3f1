import "./code.css";
import "./code-mirror.css";
import { EditorView } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import { readOnlyExtensions } from "./extensions.ts";

export function SourceView({ source }: { source: string }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const parent = host.current ?? undefined;
    const view = new EditorView({ doc: source, extensions: readOnlyExtensions(), parent });
    return () => view.destroy();
  }, [source]);
  return <div class="code-mirror read-only" ref={host} />;
}
