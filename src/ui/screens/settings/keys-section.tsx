import { useLayoutEffect, useState } from "preact/hooks";
import { characterOf } from "../../../main/input/key-labels.ts";
import { bindingOf } from "../../../main/input/keyboard.ts";
import { isBindable, rebind } from "../../../main/input/rebind.ts";
import { settings, updateSettings } from "../../../main/storage/settings.ts";
import {
  type Binding,
  DEFAULT_KEYS,
  KEYED_ACTIONS,
  type KeyedAction,
} from "../../../shared/formats/settings.ts";
import { appText, settingsText } from "../../../shared/text/catalogue.ts";
import { useKeyLabels } from "../../hooks/use-key-labels.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { Button } from "../../parts/button.tsx";
import { Confirm } from "../../parts/confirm.tsx";
import { Section } from "../../parts/page.tsx";

interface Wish {
  binding: Binding;
  code: string;
  character?: string;
}

function nameOf(binding: Binding): string {
  if (binding === "pause") return settingsText.actions.pause;
  const [player, action] = binding.split("-") as ["p1" | "p2", KeyedAction];
  return settingsText.bindingOf(
    appText.player(player === "p1" ? 0 : 1),
    settingsText.actions[action],
  );
}

function grant({ binding, code, character }: Wish): void {
  updateSettings(({ keys, keyLabels }) => ({
    keys: rebind(keys, binding, code),
    keyLabels: character ? { ...keyLabels, [code]: character } : keyLabels,
  }));
}

export function KeysSection() {
  const { keys } = useObservable(settings);
  const labelOf = useKeyLabels();
  const [listening, setListening] = useState<Binding | null>(null);
  const [clash, setClash] = useState<(Wish & { owner: Binding }) | null>(null);

  useLayoutEffect(() => {
    if (!listening) return;
    const take = (event: KeyboardEvent) => {
      if (event.code !== "Tab") event.preventDefault();
      if (event.repeat) return;
      setListening(null);
      if (!isBindable(event.code)) return;
      const wish = { binding: listening, code: event.code, character: characterOf(event) };
      const owner = bindingOf(keys, event.code);
      if (owner && owner !== listening) setClash({ ...wish, owner });
      else grant(wish);
    };
    addEventListener("keydown", take, { capture: true });
    return () => removeEventListener("keydown", take, { capture: true });
  }, [listening, keys]);

  const keyButton = (binding: Binding) => {
    const isListening = listening === binding;
    const shown = isListening ? settingsText.pressKey : keys[binding].map(labelOf).join(" / ");
    return (
      <Button
        look="key"
        label={`${nameOf(binding)}: ${shown}`}
        pressed={isListening}
        onPress={() => setListening(isListening ? null : binding)}
      >
        {shown}
      </Button>
    );
  };

  return (
    <Section title={settingsText.keys}>
      <div class="keys">
        <span />
        <strong class="player-0">{appText.player(0)}</strong>
        <strong class="player-1">{appText.player(1)}</strong>
        {KEYED_ACTIONS.map((action) => (
          <>
            <span>{settingsText.actions[action]}</span>
            {keyButton(`p1-${action}`)}
            {keyButton(`p2-${action}`)}
          </>
        ))}
        <span>{settingsText.actions.pause}</span>
        {keyButton("pause")}
        <Button onPress={() => updateSettings({ keys: DEFAULT_KEYS })}>
          {settingsText.resetKeys}
        </Button>
      </div>
      <small>{settingsText.keysNote}</small>
      {clash && (
        <Confirm
          title={settingsText.clashTitle}
          note={settingsText.clash(labelOf(clash.code), nameOf(clash.owner))}
          action={settingsText.swap}
          onCancel={() => setClash(null)}
          onConfirm={() => {
            grant(clash);
            setClash(null);
          }}
        />
      )}
    </Section>
  );
}
