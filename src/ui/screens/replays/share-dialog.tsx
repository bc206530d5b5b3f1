import { useMemo, useState } from "preact/hooks";
import { canShare, copyText, download, shareLink } from "../../../main/platform/files.ts";
import { writeFile } from "../../../shared/formats/file.ts";
import { writeLink } from "../../../shared/formats/link.ts";
import { REPLAY, type Replay } from "../../../shared/formats/replay.ts";
import { roundText } from "../../../shared/text/catalogue.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";

function saveAsFile(replay: Replay): void {
  const name = `${replay.game}-level-${replay.setup.level}.replay.json`;
  download(new File([writeFile(REPLAY, replay)], name, { type: "application/json" }));
}

export function ShareDialog({ replay, onClose }: { replay: Replay; onClose(): void }) {
  const link = useMemo(() => writeLink(location.origin + location.pathname, replay), [replay]);
  const [isCopied, setCopied] = useState(false);
  const words = roundText.viewer;
  return (
    <Dialog title={words.share} hasCloseButton onClose={onClose}>
      <small>{link ? words.linkNote : words.tooLong}</small>
      {link && (
        <>
          <input
            type="text"
            readOnly
            aria-label={words.link}
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
          <div class="row">
            {canShare && (
              <Button look="primary" icon="share" onPress={() => shareLink(link)}>
                {words.shareLink}
              </Button>
            )}
            <Button
              first
              icon={isCopied ? "check" : "link"}
              onPress={() => copyText(link).then(setCopied)}
            >
              {isCopied ? words.copied : words.copyLink}
            </Button>
          </div>
        </>
      )}
      <Button icon="download" onPress={() => saveAsFile(replay)}>
        {words.saveFile}
      </Button>
    </Dialog>
  );
}
