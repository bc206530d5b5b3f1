import "./price-list.css";
import { useRef } from "preact/hooks";
import { formatNumber } from "../../../../shared/text/formats.ts";
import { type Tuning, tierOf, towersIn } from "../../model/tuning/tuning.ts";
import { towersText } from "../../text/index.ts";
import { firstTierOf } from "../choices.ts";
import { Sprite, towerSprite } from "../sprite.ts";
import { CardFace } from "./card-face.tsx";
import { useColumns } from "./card-grid.ts";

/** Shows tower prices in the chooser's place while no cell is selected. */
export function PriceList({ tuning, money }: { tuning: Tuning; money: number }) {
  const designs = towersIn(tuning).map(firstTierOf);
  const grid = useRef<HTMLUListElement>(null);
  return (
    <ul ref={grid} class="price-list" style={{ "--columns": useColumns(grid, designs.length) }}>
      {designs.map((design) => {
        const { price } = tierOf(tuning, design);
        return (
          <li key={design.kind} class={price > money ? "beyond" : ""}>
            <CardFace
              name={towersText.towers[design.kind].name}
              picture={<Sprite name={towerSprite(design)} />}
              coins={formatNumber(price)}
            />
          </li>
        );
      })}
    </ul>
  );
}
