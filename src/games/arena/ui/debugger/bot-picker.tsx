import { useEffect, useRef } from "preact/hooks";
import type { SessionRunner } from "../../../../main/round/session-runner.ts";
import { useDerived } from "../../../../ui/hooks/use-derived.ts";
import { Button } from "../../../../ui/parts/button.tsx";
import { Icon } from "../../../../ui/parts/icon.tsx";
import { backButtonOf, leaveRound } from "../../../../ui/screens/round/leave-round.ts";
import { turnsOf } from "../../host/bot-frame-source.ts";
import type { ArenaSetup } from "../../model/setup.ts";
import { arenaText } from "../../text/index.ts";
import { Entrant } from "../entrant.tsx";
import { EDITOR_ICON, workshopPages } from "../workshop/pages.ts";
import { hasErred } from "./first-outputs.ts";

/** A bot's number, or all of them. */
export type BotSelection = number | "standings";

interface BotPickerProps {
  runner: SessionRunner;
  selection: BotSelection;
  onChoose(selection: BotSelection): void;
}

/** The bots to choose from, and the way back to the editor if the match came from one. */
export function BotPicker({ runner, selection, onChoose }: BotPickerProps) {
  const words = arenaText.debugPanel;
  const setup = runner.config.setup as ArenaSetup;
  const list = useRef<HTMLFieldSetElement>(null);
  const faultsBy = (tick: number) =>
    setup.names.map((_, bot) => hasErred(turnsOf(runner.frameSource), bot, tick));
  useDerived(runner.frame, ({ tick }) => faultsBy(tick).join());
  useEffect(() => {
    list.current?.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: "nearest" });
  }, [selection]);
  return (
    <div class="bot-picker">
      <fieldset ref={list} class="bot-list" aria-label={words.bots}>
        {setup.names.length > 1 && (
          <Button
            icon="trophy"
            label={words.table}
            pressed={selection === "standings"}
            onPress={() => onChoose("standings")}
          />
        )}
        {faultsBy(runner.frame.value.tick).map((isFaulty, bot) => (
          <Button key={bot} pressed={bot === selection} onPress={() => onChoose(bot)}>
            <Entrant setup={setup} tank={bot} />
            {isFaulty && (
              <span class="has-errors">
                <Icon name="warning" />
                <span class="visually-hidden">{words.hasErrors}</span>
              </span>
            )}
          </Button>
        ))}
      </fieldset>
      {backButtonOf({ pages: workshopPages() })?.icon === EDITOR_ICON && (
        <Button
          look="to-editor"
          icon={EDITOR_ICON}
          label={words.toEditor.label}
          onPress={() => leaveRound(runner.game)}
        >
          {words.toEditor.name}
        </Button>
      )}
    </div>
  );
}
