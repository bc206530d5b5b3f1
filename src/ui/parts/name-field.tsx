export interface NameFieldProps {
  value: string;
  /** It is named by a label element that has its `id`, or else by `label`. */
  id?: string;
  label?: string;
  placeholder: string;
  maxLength: number;
  /** Takes the focus when its dialog opens. */
  first?: boolean;
  onChange(name: string): void;
  onEnter?(): void;
}

/** One line in which a player names something of their own. */
export function NameField(props: NameFieldProps) {
  const { id, value, label, placeholder, maxLength, first, onChange, onEnter } = props;
  return (
    <input
      type="text"
      dir="auto"
      enterkeyhint="done"
      autocomplete="off"
      spellcheck={false}
      data-first={first || undefined}
      aria-label={label}
      {...{ id, value, placeholder, maxLength }}
      // Android's keyboards type past the limit while a word is being composed.
      onInput={(event) => onChange(event.currentTarget.value.slice(0, maxLength))}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || event.isComposing) return;
        // Or the same key would press the button that gets the focus next.
        event.preventDefault();
        event.currentTarget.blur();
        onEnter?.();
      }}
    />
  );
}
