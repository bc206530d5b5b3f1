import { useState } from "preact/hooks";
import { sharingText } from "../../shared/text/catalogue.ts";
import { useAttempt } from "../hooks/use-attempt.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { Warning } from "./failure.tsx";

interface PasteProps {
  /** Rejects with a Failure if the link is refused. */
  onLink(link: string): Promise<unknown>;
}

/** A link opens in the browser, whose storage an installed app on an iPhone cannot see. */
export function PasteLinkButton({ onLink }: PasteProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="link" onPress={() => setOpen(true)}>
        {sharingText.paste}
      </Button>
      {isOpen && <PasteDialog onLink={onLink} onClose={() => setOpen(false)} />}
    </>
  );
}

function PasteDialog({ onLink, onClose }: PasteProps & { onClose(): void }) {
  const [link, setLink] = useState("");
  const { attempt, cause } = useAttempt();
  return (
    <Dialog title={sharingText.paste} hasCloseButton onClose={onClose}>
      <textarea
        data-first
        rows={3}
        aria-label={sharingText.link}
        placeholder={sharingText.link}
        spellcheck={false}
        value={link}
        onInput={(event) => setLink(event.currentTarget.value)}
      />
      <Warning cause={cause} />
      <Button look="primary" icon="play" onPress={() => attempt(() => onLink(link))}>
        {sharingText.open}
      </Button>
    </Dialog>
  );
}
