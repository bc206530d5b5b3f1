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
  // An accent that is typed as a character of its own would count towards the limit.
  const change = (text: string) => onChange(text.normalize().slice(0, maxLength));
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
      onInput={(event) => change(event.currentTarget.value)}
      onPaste={(event) => {
        // The browser would cut it at the limit before its accents are composed.
        const pasted = event.clipboardData?.getData("text") ?? "";
        if (pasted === pasted.normalize()) return;
        event.preventDefault();
        const { value: typed, selectionStart: start, selectionEnd: end } = event.currentTarget;
        change(typed.slice(0, start ?? 0) + pasted.trim() + typed.slice(end ?? 0));
      }}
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
