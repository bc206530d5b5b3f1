import "./price-list.css";
import { tierOf, towersIn } from "../model/tuning/tuning.ts";
import { towersText } from "../text/index.ts";
import type { ControllerProps } from "./chooser.tsx";
import { Sprite, towerSprite } from "./sprite.ts";

/** Shows tower prices in the chooser's place while no cell is selected. */
export function PriceList({ setup, hud }: Omit<ControllerProps, "controller">) {
  return (
    <ul class="price-list">
      {towersIn(setup.tuning).map((kind) => {
        const { price } = tierOf(setup.tuning, { kind, tier: 1, branch: 0 });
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
