import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { characterOf } from "../../../main/input/key-labels.ts";
import { bindingFor, bindingOf, partsOf } from "../../../main/input/keyboard.ts";
import { rebind } from "../../../main/input/rebind.ts";
import { settings, updateSettings } from "../../../main/storage/settings.ts";
import {
  type Binding,
  DEFAULT_KEYS,
  KEYED_ACTIONS,
  whyNotBindable,
} from "../../../shared/formats/bindable-keys.ts";
import { settingsText } from "../../../shared/text/catalogue.ts";
import { playerName } from "../../../shared/text/seat-names.ts";
import { useKeyLabels } from "../../hooks/use-key-labels.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { Button } from "../../parts/button.tsx";
import { Confirm } from "../../parts/confirm.tsx";
import { Icon } from "../../parts/icon.tsx";
import { Section } from "../../parts/page.tsx";
import { SeatShape } from "../../parts/seat-shape.tsx";
import { useKeyCapture } from "./use-key-capture.ts";

/** Two sets abreast are all that a phone has room for. */
const ROWS_OF_SETS = [
  [0, 1],
  [2, 3],
];

interface KeyAssignment {
  binding: Binding;
  code: string;
  character?: string;
}

function nameOf(binding: Binding): string {
  if (binding === "pause") return settingsText.actions.pause;
  const { set, action } = partsOf(binding);
  return settingsText.bindingOf({ player: playerName(set), action: settingsText.actions[action] });
}

function assignKey({ binding, code, character }: KeyAssignment): void {
  updateSettings(({ keys, keyLabels }) => ({
    keys: rebind(keys, binding, code),
    keyLabels: character ? { ...keyLabels, [code]: character } : keyLabels,
  }));
}

export function KeysSection() {
  const { keys } = useObservable(settings);
  const labelOf = useKeyLabels();
  const [listening, setListening] = useState<Binding | null>(null);
  const [clash, setClash] = useState<(KeyAssignment & { owner: Binding }) | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);

  function listenFor(binding: Binding | null): void {
    setListening(binding);
    setRefusal(null);
  }

  function take(event: KeyboardEvent): void {
    if (!listening) return;
    const { code } = event;
    const reason = whyNotBindable(listening, code);
    if (reason) {
      setRefusal(settingsText.unbindable[reason]({ key: labelOf(code) }));
      return;
    }
    listenFor(null);
    const assignment = { binding: listening, code, character: characterOf(event) };
    const owner = bindingOf(keys, code);
    if (owner && owner !== listening) setClash({ ...assignment, owner });
    else assignKey(assignment);
  }
  useKeyCapture(listening !== null, ".key[aria-pressed=true]", take, () => listenFor(null));

  const refusalUnder = (bindings: Binding[]) =>
    refusal && listening && bindings.includes(listening) && <Refusal words={refusal} />;

  const keyButton = (binding: Binding) => {
    const isListening = listening === binding;
    const shown = isListening ? settingsText.pressKey : keys[binding].map(labelOf).join(" / ");
    return (
      <Button
        look="key"
        label={`${nameOf(binding)}: ${shown}`}
        pressed={isListening}
        onPress={() => listenFor(isListening ? null : binding)}
      >
        {shown}
      </Button>
    );
  };

  return (
    <Section title={settingsText.keys}>
      <div class="keys">
        {ROWS_OF_SETS.map((sets) => (
          <>
            <span />
            {sets.map((set) => (
              <strong key={set} class={`player-${set}`}>
                <SeatShape seat={set} /> {playerName(set)}
              </strong>
            ))}
            {KEYED_ACTIONS.map((action) => {
              const bindings = sets.map((set) => bindingFor(set, action));
              return (
                <>
                  <span>{settingsText.actions[action]}</span>
                  {bindings.map(keyButton)}
                  {refusalUnder(bindings)}
                </>
              );
            })}
          </>
        ))}
        <span>{settingsText.actions.pause}</span>
        {keyButton("pause")}
        <Button look="reset" onPress={() => updateSettings({ keys: DEFAULT_KEYS })}>
          {settingsText.resetKeys}
        </Button>
        {refusalUnder(["pause"])}
      </div>
      <small>{settingsText.keysNote}</small>
      {clash && (
        <Confirm
          title={settingsText.clashTitle}
          note={settingsText.clash({ key: labelOf(clash.code), owner: nameOf(clash.owner) })}
          action={settingsText.swap}
          onCancel={() => setClash(null)}
          onConfirm={() => {
            assignKey(clash);
            setClash(null);
          }}
        />
      )}
    </Section>
  );
}

function Refusal({ words }: { words: string }) {
  const line = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => void line.current?.scrollIntoView({ block: "nearest" }), [words]);
  return (
    <p ref={line} class="warning" role="alert">
      <Icon name="warning" />
      {words}
    </p>
  );
}
