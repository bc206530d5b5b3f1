import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import icons from "../../../../../../generated/icons/editing.json";
import { Button } from "../../../../../ui/parts/button.tsx";
import { mapMakerText } from "../../../text/index.ts";

interface StepperProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
  /** A picture before the label. */
  children?: ComponentChildren;
}

/** A whole number that is stepped or typed. What is typed applies as soon as it is in range. */
export function Stepper({ label, value, min, max, onChange, children }: StepperProps) {
  const [typed, setTyped] = useState<string | null>(null);
  function type(text: string): void {
    const digits = text.replace(/\D/g, "");
    setTyped(Number(digits) > max ? `${max}` : digits);
    if (digits && Number(digits) >= min) onChange(Math.min(Number(digits), max));
  }
  function step(by: number): void {
    setTyped(null);
    onChange(value + by);
  }
  return (
    <div class="row stepper">
      {children}
      <strong>{label}</strong>
      <Button
        icon={icons.minus}
        label={mapMakerText.setup.less({ what: label })}
        disabled={value <= min}
        onPress={() => step(-1)}
      />
      <input
        type="text"
        inputMode="numeric"
        aria-label={label}
        value={typed ?? value}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => setTyped(null)}
      />
      <Button
        icon="plus"
        label={mapMakerText.setup.more({ what: label })}
        disabled={value >= max}
        onPress={() => step(1)}
      />
    </div>
  );
}
