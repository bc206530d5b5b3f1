import { appText } from "../../shared/text/catalogue.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

interface ConfirmProps {
  title: string;
  note?: string;
  action: string;
  onConfirm(): unknown;
  onCancel(): void;
}

export function Confirm({ title, note, action, onConfirm, onCancel }: ConfirmProps) {
  return (
    <Dialog title={title} onClose={onCancel}>
      {note && <p>{note}</p>}
      <div class="row">
        <Button first onPress={onCancel}>
          {appText.cancel}
        </Button>
        <Button once look="primary" onPress={onConfirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
