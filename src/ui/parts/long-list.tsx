import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { menuText } from "../../shared/text/catalogue.ts";
import { Button } from "./button.tsx";

const FIRST_ROWS = 20;
const FURTHER_ROWS = 100;

/** Renders a list a part at a time, so that its length does not slow the page. */
export function LongList<Item>(props: { items: readonly Item[]; children(item: Item): VNode }) {
  const [shown, setShown] = useState(FIRST_ROWS);
  const hidden = props.items.length - shown;
  return (
    <>
      {props.items.slice(0, shown).map(props.children)}
      {hidden > 0 && (
        <Button icon="down" onPress={() => setShown(shown + FURTHER_ROWS)}>
          {menuText.more({ count: hidden })}
        </Button>
      )}
    </>
  );
}
