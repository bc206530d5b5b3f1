import "./language-picker.css";
import { appText } from "../../../shared/text/catalogue.ts";
import { LANGUAGES } from "../../../shared/text/locale.ts";
import { useAttempt } from "../../hooks/use-attempt.ts";
import { language, pickLanguage } from "../../language.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Warning } from "../../parts/failure.tsx";

export function LanguagePicker({ onClose }: { onClose(): void }) {
  const { attempt, cause } = useAttempt();
  return (
    <Dialog title={appText.language} hasCloseButton onClose={onClose}>
      <div class="languages">
        {Object.entries(LANGUAGES).map(([tag, { name }]) => (
          <Button
            key={tag}
            first={tag === language.value}
            pressed={tag === language.value}
            onPress={() => attempt(() => pickLanguage(tag))}
          >
            <span lang={tag}>{name}</span>
          </Button>
        ))}
      </div>
      <Warning cause={cause} />
    </Dialog>
  );
}
