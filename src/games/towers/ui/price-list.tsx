import "./price-list.css";
import { TOWER_KINDS } from "../model/kinds.ts";
import { towersText } from "../text/index.ts";
import type { ControllerProps } from "./chooser.tsx";
import { Sprite, towerSprite } from "./sprite.ts";

/** Shows tower prices in the chooser's place while no cell is selected. */
export function PriceList({ setup, hud }: Omit<ControllerProps, "controller">) {
  return (
    <ul class="price-list">
      {TOWER_KINDS.map((kind) => {
        const { price } = setup.tuning.towers[kind].tiers[0];
        return (
          <li key={kind} class={price > hud.money ? "beyond" : ""}>
            <Sprite name={towerSprite(kind, 1)} />
            <span class="name">{towersText.towers[kind].name}</span>
            <span class="coins">
              <Sprite name="coin" />
              <span class="visually-hidden">{towersText.price}</span>
              {price}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
