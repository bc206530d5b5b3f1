import { offline } from "../../../main/platform/offline.ts";
import { appText } from "../../../shared/text/catalogue.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { Icon } from "../../parts/icon.tsx";

const ICONS = {
  caching: "download",
  ready: "offline-ready",
  stalled: "retry",
  full: "warning",
} as const;

/** Whether the arcade would play with no network, and until then how much of it is here. */
export function Readiness() {
  const report = useObservable(offline);
  const isUnderWay = report?.state === "caching" || report?.state === "stalled";
  return (
    <div
      class={`readiness ${report?.state ?? ""}`}
      style={isUnderWay ? { "--filled": `${report.percent}%` } : {}}
    >
      {report && <Icon name={ICONS[report.state]} />}
      <span role="status">{report && appText.offline[report.state]}</span>
      {/* Outside the status, or a screen reader would announce every step. */}
      {isUnderWay && appText.offline.percent({ value: report.percent })}
    </div>
  );
}
