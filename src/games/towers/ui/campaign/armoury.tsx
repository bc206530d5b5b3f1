/** Where medals buy the ranks of perks. */

import "./armoury.css";
import medal from "../../../../../generated/pictures/medal-gold.webp";
import banner from "../../../../../generated/pictures/towers-armoury.webp";
import { formatNumber } from "../../../../shared/text/formats.ts";
import { Button } from "../../../../ui/parts/button.tsx";
import { Icon } from "../../../../ui/parts/icon.tsx";
import { Page } from "../../../../ui/parts/page.tsx";
import { setGameOption } from "../../../../ui/screens/settings/game-options.tsx";
import { ALL_MEDALS } from "../../model/medals.ts";
import {
  PERKS,
  type Perk,
  RANK_PRICES,
  type Ranks,
  readRanks,
  writeRanks,
} from "../../model/perks.ts";
import { campaignText, towersText } from "../../text/index.ts";
import { Sprite, towerSprite } from "../sprite.ts";
import { GAME, type Purse, usePurse } from "./purse.ts";
import { describeEffect, EFFECT_PICTURES, effectsOf } from "./rank-effects.ts";
import { afterPress, canBuy, canBuyAny, firstLevelOf, isOffered } from "./shop.ts";

/** In the order in which they become of use. */
const SHELVES = [...PERKS].sort((one, other) => firstLevelOf(one) - firstLevelOf(other));

function keep(ranks: Ranks): void {
  setGameOption(GAME, "perks", writeRanks(ranks));
}

export function Armoury() {
  const words = campaignText.armoury;
  const purse = usePurse();
  const { earned, unspent } = purse;
  const hasSpent = unspent < earned;
  const counter = (
    <p class="unspent" role="status">
      <img src={medal} alt="" width={30} height={36} />
      <strong key={unspent} aria-hidden="true">
        {formatNumber(unspent)}
      </strong>
      <span class="visually-hidden">{towersText.toSpend({ count: unspent })}</span>
    </p>
  );
  return (
    <Page
      title={towersText.pages.armoury}
      look="armoury"
      corner={counter}
      isProse={!hasSpent && !canBuyAny(purse)}
    >
      <div class="shelves">
        <div class="forge">
          <img src={banner} alt="" width={160} height={40} />
          <small>{words.about}</small>
        </div>
        {SHELVES.map((perk) => (
          <Shelf key={perk} perk={perk} purse={purse} />
        ))}
        <div class="account">
          <small>{words.earned({ count: earned, total: ALL_MEDALS })}</small>
          <Button icon="retry" disabled={!hasSpent} onPress={() => keep(readRanks())}>
            {words.takeBack}
          </Button>
        </div>
      </div>
    </Page>
  );
}

interface ShelfProps {
  perk: Perk;
  purse: Purse;
}

function Shelf({ perk, purse }: ShelfProps) {
  const { name, picture } = present(perk, purse.ranks[perk]);
  const isComing = !isOffered(purse, perk);
  return (
    <section class={`shelf ${isComing ? "coming" : ""}`} aria-label={name}>
      <header>
        {picture}
        <h2>{name}</h2>
        {isComing && <small>{campaignText.armoury.comes({ level: firstLevelOf(perk) })}</small>}
      </header>
      <div class="row">
        {RANK_PRICES.map((price, index) => (
          <Rank key={index} {...{ perk, purse, name, price }} rank={index + 1} />
        ))}
      </div>
    </section>
  );
}

function present(perk: Perk, rank: number) {
  const { names } = campaignText.armoury;
  switch (perk) {
    case "abilities":
      return { name: names[perk], picture: <Sprite name="icon-barrage" /> };
    case "treasury":
      return { name: names[perk], picture: <img src={EFFECT_PICTURES.money} alt="" /> };
    case "salvage":
      return { name: names[perk], picture: <img src={EFFECT_PICTURES.refund} alt="" /> };
    default:
      return {
        name: towersText.towers[perk].name,
        picture: <Sprite name={towerSprite({ kind: perk, tier: Math.max(rank, 1), branch: 0 })} />,
      };
  }
}

function Rank(props: ShelfProps & { name: string; rank: number; price: number }) {
  const { perk, purse, name, rank, price } = props;
  const isOwned = rank <= purse.ranks[perk];
  const effects = effectsOf(perk, rank);
  const lines = effects.map(describeEffect);
  return (
    <Button
      look="tile rank"
      pressed={isOwned}
      disabled={!isOwned && !canBuy(purse, perk, rank)}
      onPress={() => keep(afterPress(purse, perk, rank))}
    >
      <span class="visually-hidden">{name}</span>
      <span class="deal" aria-hidden="true">
        <img class="effect" src={EFFECT_PICTURES[effects[0][0]]} alt="" />
        {isOwned ? (
          <Icon name="check" />
        ) : (
          <span>
            <img src={medal} alt="" width={20} height={24} />
            {formatNumber(price)}
          </span>
        )}
      </span>
      {lines.map((line) => (
        <small key={line}>{line}</small>
      ))}
      <span class="visually-hidden">{campaignText.armoury.price({ count: price })}</span>
    </Button>
  );
}
