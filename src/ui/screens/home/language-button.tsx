import { useState } from "preact/hooks";
import { appText } from "../../../shared/text/catalogue.ts";
import { Button } from "../../parts/button.tsx";
import { Lazy } from "../../parts/lazy.tsx";

export function LanguageButton() {
  const [isOpen, setOpen] = useState(false);
  const loadPicker = async () => {
    const { LanguagePicker } = await import("./language-picker.tsx");
    return <LanguagePicker onClose={() => setOpen(false)} />;
  };
  return (
    <>
      <Button
        look="language"
        icon="language"
        label={appText.language}
        onPress={() => setOpen(true)}
      />
      {isOpen && <Lazy isAwaited load={loadPicker} />}
    </>
  );
}
