import "./report.css";
import { useState } from "preact/hooks";
import { formatNumber } from "../../../../shared/text/formats.ts";
import { useMashGuard } from "../../../../ui/hooks/use-mash-guard.ts";
import { Button } from "../../../../ui/parts/button.tsx";
import { Dialog } from "../../../../ui/parts/dialog.tsx";
import type { Field } from "../../model/ground.ts";
import type { TowerDetails } from "../../model/snapshot.ts";
import { towersText } from "../../text/index.ts";
import { Sprite, towerSprite } from "../sprite.ts";
import { towerText } from "../tower-text.ts";
import { Locator } from "./locator.tsx";
import { type ReportedTower, type ReportRow, reportRows } from "./report-rows.ts";

/** How many of the best towers the button shows. */
const LEADERS = 3;

/** A button in the result, which opens the table of what each tower did. */
export function TowerReport({ map, details }: { map: Field; details: TowerDetails }) {
  const [isOpen, setOpen] = useState(false);
  const ignoreMashing = useMashGuard();
  const rows = reportRows(details);
  const { title, tower, damage } = towersText.report;
  if (rows.length === 0) return null;
  return (
    <>
      <div class="stack" onClickCapture={ignoreMashing}>
        <Button look="report-button" control="tower-report" onPress={() => setOpen(true)}>
          {rows.slice(0, LEADERS).map((row, place) => (
            <Picture key={place} {...row} />
          ))}
          <span>{title}</span>
        </Button>
      </div>
      {isOpen && (
        <Dialog hasCloseButton title={title} look="tower-report" onClose={() => setOpen(false)}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys and pads scroll it. */}
          <div class="report-rows" tabIndex={0}>
            <table>
              <thead>
                <tr>
                  <th scope="col">{tower}</th>
                  <th scope="col">{damage}</th>
                  <th scope="col">{towersText.points.kills}</th>
                </tr>
              </thead>
              <tbody>
                {rows.map((row, place) => (
                  <Row key={place} map={map} {...row} />
                ))}
              </tbody>
            </table>
          </div>
        </Dialog>
      )}
    </>
  );
}

function Picture({ tower }: ReportRow) {
  return <Sprite name={tower ? towerSprite(tower) : "icon-barrage"} />;
}

function Row({ map, ...row }: ReportRow & { map: Field }) {
  const { tower, damage, kills, shares } = row;
  return (
    <tr style={{ "--damage": shares.damage, "--aid": shares.aid }}>
      <th scope="row">
        <span class={tower?.isSold ? "subject sold" : "subject"}>
          {tower ? <Locator map={map} cell={tower.cell} /> : <span class="locator" />}
          <Picture {...row} />
          <span class="words">
            {tower ? towerText(tower).name : towersText.abilities.barrage.name}
            {tower && remarksOn(tower).map((remark) => <small key={remark}>{remark}</small>)}
          </span>
        </span>
      </th>
      <td class={damage === 0 ? "none" : ""}>{formatNumber(damage)}</td>
      <td class={kills === 0 ? "none" : ""}>{formatNumber(kills)}</td>
    </tr>
  );
}

function remarksOn({ delay, aid, tolls, isSold }: ReportedTower): string[] {
  const { report } = towersText;
  return [
    delay > 0 && report.delay({ seconds: delay }),
    aid > 0 && report.aid({ damage: aid }),
    tolls > 0 && report.tolls({ coins: tolls }),
    isSold && report.sold,
  ].filter((remark) => remark !== false);
}
