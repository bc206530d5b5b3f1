/** What leads to the armoury from other screens while there are medals to spend. */

import "./armoury-links.css";
import medal from "../../../../../generated/pictures/medal-gold.webp";
import { formatNumber } from "../../../../shared/text/formats.ts";
import { useMashGuard } from "../../../../ui/hooks/use-mash-guard.ts";
import { Button } from "../../../../ui/parts/button.tsx";
import { Icon } from "../../../../ui/parts/icon.tsx";
import { pageAddress } from "../../../../ui/routing/addresses.ts";
import { go } from "../../../../ui/routing/router.ts";
import { towersText } from "../../text/index.ts";
import { GAME, usePurse } from "./purse.ts";
import { canBuyAny } from "./shop.ts";

export const ARMOURY = "armoury";

export function openArmoury(): void {
  go(pageAddress(GAME, ARMOURY));
}

/** For the corner of a button. */
export function UnspentBadge() {
  const purse = usePurse();
  if (!canBuyAny(purse)) return null;
  return (
    <span
      class="unspent-badge"
      role="img"
      aria-label={towersText.toSpend({ count: purse.unspent })}
    >
      {formatNumber(purse.unspent)}
    </span>
  );
}

export function SpendButton() {
  const purse = usePurse();
  const ignoreMashing = useMashGuard();
  if (!canBuyAny(purse)) return null;
  return (
    <div class="spend-medals stack" onClickCapture={ignoreMashing}>
      <Button onPress={openArmoury}>
        <img src={medal} alt="" width={20} height={24} />
        <span class="in-words">{towersText.toSpend({ count: purse.unspent })}</span>
        <span class="in-short">
          {towersText.pages.armoury}
          <UnspentBadge />
        </span>
        <Icon name="next" />
      </Button>
    </div>
  );
}
