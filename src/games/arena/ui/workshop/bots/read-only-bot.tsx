import "./bots.css";
import type { ComponentChildren } from "preact";
import { Page } from "../../../../../ui/parts/page.tsx";
import { BotName } from "../../bot-name.tsx";
import { SourceView } from "../editor/source-view.tsx";
import { Portrait } from "../portrait.tsx";
import type { Bot } from "../roster.ts";

/** Shows an opponent's or a shared bot's code, with the given buttons below it. */
export function ReadOnlyBot(props: { title: string; bot: Bot; children: ComponentChildren }) {
  const { id, name, note, source } = props.bot;
  return (
    <Page title={props.title}>
      <div class="read-only-bot">
        <div class="row">
          <Portrait bot={id} />
          <div>
            <h2>
              <BotName name={name} />
            </h2>
            <small>{note}</small>
          </div>
        </div>
        <SourceView source={source} />
        <div class="row">{props.children}</div>
      </div>
    </Page>
  );
}
