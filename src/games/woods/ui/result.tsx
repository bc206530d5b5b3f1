import type { ComponentChildren } from "preact";
import { appText } from "../../../shared/text/catalogue.ts";
import type { ResultProps } from "../../../ui/game-kit.ts";
import { Figure } from "../../../ui/parts/figure.tsx";
import { Icon } from "../../../ui/parts/icon.tsx";
import type { WoodsDetails } from "../model/snapshot.ts";
import { woodsText } from "../text/index.ts";
import { Sprite } from "./sprite.ts";

export function Result({ details, record }: ResultProps<WoodsDetails>) {
  const { loss, seconds, deaths, stars, fireflies, hits } = details;
  const best = loss ? undefined : record?.lowest?.seconds;
  const row = (picture: ComponentChildren, name: string, figure: string) => (
    <Figure picture={picture} name={name} value={figure} />
  );
  return (
    <table class="figures">
      {loss && <caption>{woodsText.losses[loss]}</caption>}
      <tbody>
        {row(<Icon name="skull" />, woodsText.deaths, appText.number(deaths))}
        {stars && row(<Sprite name="star" />, woodsText.stars, appText.outOf(...stars))}
        {fireflies &&
          row(
            <span class="woods-picture">
              <Sprite name="firefly" frame={2} />
            </span>,
            woodsText.fireflies,
            appText.outOf(...fireflies),
          )}
        {hits && row(<Icon name="fire" />, woodsText.hits, appText.outOf(...hits))}
        {row(<Icon name="clock" />, woodsText.time, appText.exactDuration(seconds))}
        {best !== undefined &&
          row(<Icon name="trophy" />, woodsText.bestTime, appText.exactDuration(best))}
      </tbody>
    </table>
  );
}
