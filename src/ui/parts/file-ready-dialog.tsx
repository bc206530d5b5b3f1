import { download } from "../../main/platform/files.ts";
import { sharingText } from "../../shared/text/catalogue.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

export function FileReadyDialog({ file, onClose }: { file: File; onClose(): void }) {
  const save = () => {
    onClose();
    download(file);
  };
  return (
    <Dialog title={sharingText.fileReady} look="narrow" hasCloseButton onClose={onClose}>
      <Button first look="primary" icon="download" onPress={save}>
        {sharingText.saveFile}
      </Button>
    </Dialog>
  );
}
