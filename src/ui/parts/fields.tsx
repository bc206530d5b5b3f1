/** The controls with which a value is set. */

import type { ComponentChild } from "preact";
import { useRef } from "preact/hooks";
import { settingsText } from "../../shared/text/catalogue.ts";
import { isStray } from "../navigation/double-taps.ts";
import { Button, type ButtonProps } from "./button.tsx";
import type { AnyIcon } from "./icon.tsx";

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

interface ChoiceProps<Value extends string> extends FieldProps<Value> {
  choices: readonly Value[];
  names: Readonly<Record<Value, string>>;
  icons?: Readonly<Record<Value, AnyIcon>>;
  /** In place of an icon. */
  picture?(choice: Value): ComponentChild;
  /** Where the choices speak for themselves, only screen readers get the label. */
  hidesLabel?: boolean;
}

export function Choice<Value extends string>(props: ChoiceProps<Value>) {
  return (
    <fieldset class="choice">
      <legend class={props.hidesLabel ? "visually-hidden" : ""}>{props.label}</legend>
      <div class="row">
        {props.choices.map((choice) => (
          <Button
            key={choice}
            look={props.icons || props.picture ? "tile" : ""}
            icon={props.icons?.[choice]}
            pressed={choice === props.value}
            onPress={() => props.onChange(choice)}
          >
            {props.picture?.(choice)}
            {props.names[choice]}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

export function Toggle({ label, value, onChange }: FieldProps<boolean>) {
  return (
    <Button look="toggle" pressed={value} onPress={() => onChange(!value)}>
      {label}
    </Button>
  );
}

interface RangeProps extends FieldProps<number> {
  min: number;
  max: number;
  step: number;
  spoken: string;
}

export function Range({ label, value, onChange, min, max, step, spoken }: RangeProps) {
  return (
    <input
      type="range"
      aria-label={label}
      aria-valuetext={spoken}
      {...{ min, max, step, value }}
      style={{ "--filled": `${(100 * (value - min)) / (max - min || 1)}%` }}
      onInput={(event) => {
        // A slider jumps to a touch before any event that could be cancelled.
        if (isStray(event)) event.currentTarget.valueAsNumber = value;
        else onChange(event.currentTarget.valueAsNumber);
      }}
    />
  );
}

export function Percentage(props: FieldProps<number> & { min?: number; max?: number }) {
  const { min = 0, max = 100 } = props;
  const shown = settingsText.percent({ value: props.value });
  return (
    <div class="percentage">
      <span>{props.label}</span>
      <Range {...props} min={min} max={max} step={5} spoken={shown} />
      <span aria-hidden="true">{shown}</span>
    </div>
  );
}

interface FileButtonProps extends Omit<ButtonProps, "onPress"> {
  multiple?: boolean;
  onFile(first: File, all: File[]): void;
}

export function FileButton(props: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...props} once onPress={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        multiple={props.multiple}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // Otherwise choosing the same file again would report no change.
          currentTarget.value = "";
          if (files[0]) props.onFile(files[0], files);
        }}
      />
    </>
  );
}
