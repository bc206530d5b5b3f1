import "./chooser.css";
import { useRef } from "preact/hooks";
import building from "../../../../../generated/icons/building.json";
import { formatNumber } from "../../../../shared/text/formats.ts";
import { Button } from "../../../../ui/parts/button.tsx";
import { Icon } from "../../../../ui/parts/icon.tsx";
import { specialisationOf } from "../../model/kinds.ts";
import type { TowerInfo } from "../../model/snapshot.ts";
import { towersText } from "../../text/index.ts";
import { type Choice, choicesAt, towerAt } from "../choices.ts";
import type { ControllerProps } from "../input/input-controller.ts";
import type { OpenChooser } from "../input/selection.ts";
import { tenths } from "../notes/figures.ts";
import { isNewTower } from "../notes/introductions.ts";
import { rangeAt } from "../reach.ts";
import { Sprite, towerSprite } from "../sprite.ts";
import { towerText } from "../tower-text.ts";
import { CardFace } from "./card-face.tsx";
import { useColumns } from "./card-grid.ts";

/** A card for each choice. One that would be refused is dimmed, and says why if it is confirmed. */
export function Chooser(props: ControllerProps & { player: number; chooser: OpenChooser }) {
  const { controller, setup, hud, player } = props;
  const { cell, picked } = props.chooser;
  const choices = choicesAt(setup, hud, cell);
  const tower = towerAt(hud, cell);
  const grid = useRef<HTMLDivElement>(null);
  const columns = useColumns(grid, choices.length);
  controller.chooserColumns[player] = columns;
  return (
    <div ref={grid} class="chooser" style={{ "--columns": columns }}>
      {choices.map((choice, index) => {
        const { does, design, refusal } = choice;
        const isConfirming = picked === index && does !== "target" && !refusal;
        const isNew = does === "build" && design && isNewTower(setup, design.kind);
        return (
          <Button
            key={controlOf(choice)}
            look={`choice-card tapped-twice ${does} ${refusal ? "beyond" : ""}`}
            control={`p${controller.seatOf(player) + 1}-${controlOf(choice)}`}
            pressed={picked === index}
            onPress={() => controller.choose(player, index)}
          >
            <CardFace
              name={nameOf(choice)}
              picture={pictureOf(choice, tower)}
              coins={coinsOf(choice)}
            >
              {does === "target" && tower && (
                <span class="aim">{towersText.targetings[tower.targeting].name}</span>
              )}
              {design && (
                <span class="extra">
                  <Icon name={building.range} />
                  <span class="visually-hidden">{towersText.figures.range}</span>
                  {tenths(rangeAt(setup, hud, cell, design))}
                </span>
              )}
            </CardFace>
            {(isConfirming || isNew) && <Icon name={isConfirming ? "check" : "star"} />}
            {isConfirming && <span class="visually-hidden">{towersText.confirm}</span>}
          </Button>
        );
      })}
    </div>
  );
}

function controlOf({ does, design }: Choice): string {
  const subject = design && (does === "build" ? design.kind : specialisationOf(design));
  return subject ? `${does}-${subject}` : does;
}

function nameOf({ does, design }: Choice): string {
  if (does === "clear" || does === "target" || does === "sell") return towersText[does];
  if (!design) return towersText.topTier;
  return does === "build" || specialisationOf(design) ? towerText(design).name : towersText.upgrade;
}

function pictureOf({ does, design }: Choice, tower?: TowerInfo) {
  const shown = design ?? tower;
  if (does === "target") return <Icon name="fire" />;
  return <Sprite name={shown ? towerSprite(shown) : "icon-clear"} />;
}

function coinsOf({ does, coins }: Choice): string | undefined {
  if (coins === undefined) return undefined;
  return does === "sell" ? towersText.bonus({ coins }) : formatNumber(coins);
}
