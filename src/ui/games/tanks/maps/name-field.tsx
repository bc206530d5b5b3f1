import { MAX_LEVEL_NAME_LENGTH } from "../../../../shared/games/tanks/level.ts";
import { mapMakerText } from "../../../../shared/text/catalogue.ts";

interface NameProps {
  value: string;
  first?: boolean;
  onChange(name: string): void;
  onEnter(): void;
}

export function NameField({ value, first, onChange, onEnter }: NameProps) {
  return (
    <input
      type="text"
      dir="auto"
      enterkeyhint="done"
      autocomplete="off"
      spellcheck={false}
      data-first={first || undefined}
      aria-label={mapMakerText.setup.name}
      placeholder={mapMakerText.unnamed}
      maxLength={MAX_LEVEL_NAME_LENGTH}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value.slice(0, MAX_LEVEL_NAME_LENGTH))}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || event.isComposing) return;
        // Or the same key would press the button that gets the focus back.
        event.preventDefault();
        onEnter();
      }}
    />
  );
}
