import { useState } from "preact/hooks";
import { download } from "../../main/platform/files.ts";
import { sharingText } from "../../shared/text/catalogue.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { LinkButtons, QrCode, siteAddress } from "./share-link.tsx";

/** A denser code cannot be scanned from a phone's screen. */
const MAX_QR_BYTES = 1000;

interface ShareProps {
  /** Given the app's address. Null if the thing is too long for a link. */
  writeLink(site: string): string | null;
  writeFile(): File | Promise<File>;
  onClose(): void;
}

/** Offers a QR code, a link and a file, as far as the thing's size allows. */
export function ShareDialog({ writeLink, writeFile, onClose }: ShareProps) {
  const [link] = useState(() => writeLink(siteAddress()));
  return (
    <Dialog title={sharingText.share} hasCloseButton onClose={onClose}>
      {link && link.length <= MAX_QR_BYTES && <QrCode text={link} />}
      <small>{link ? sharingText.linkNote : sharingText.tooLong}</small>
      {link && <LinkButtons first showsLink link={link} />}
      <Button icon="download" onPress={async () => download(await writeFile())}>
        {sharingText.saveFile}
      </Button>
    </Dialog>
  );
}
