import "./share-dialog.css";
import { useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { canShare, copyText, download, shareLink } from "../../main/platform/files.ts";
import { sharingText } from "../../shared/text/catalogue.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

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
  const [link] = useState(() => writeLink(location.origin + location.pathname));
  const [isCopied, setCopied] = useState(false);
  return (
    <Dialog title={sharingText.share} hasCloseButton onClose={onClose}>
      {link && link.length <= MAX_QR_BYTES && <QrCode text={link} />}
      <small>{link ? sharingText.linkNote : sharingText.tooLong}</small>
      {link && (
        <>
          <input
            type="text"
            readOnly
            aria-label={sharingText.link}
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
          <div class="row">
            {canShare && (
              <Button look="primary" icon="share" onPress={() => shareLink(link)}>
                {sharingText.shareLink}
              </Button>
            )}
            <Button
              first
              icon={isCopied ? "check" : "link"}
              onPress={() => copyText(link).then(setCopied)}
            >
              {isCopied ? sharingText.copied : sharingText.copyLink}
            </Button>
          </div>
        </>
      )}
      <Button icon="download" onPress={async () => download(await writeFile())}>
        {sharingText.saveFile}
      </Button>
    </Dialog>
  );
}

function QrCode({ text }: { text: string }) {
  const { size, data } = useMemo(() => encode(text, { ecc: "L", border: 3 }), [text]);
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1` : "")));
  return (
    <svg
      class="qr-code"
      role="img"
      aria-label={sharingText.qrCode}
      viewBox={`0 -0.5 ${size} ${size}`}
    >
      <path d={modules.join("")} />
    </svg>
  );
}
