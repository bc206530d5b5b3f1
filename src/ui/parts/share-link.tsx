/** The ways to hand a link to someone. */

import "./share-link.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { canShare, copyText, shareLink } from "../../main/platform/files.ts";
import { sharingText } from "../../shared/text/catalogue.ts";
import { Button } from "./button.tsx";

export function siteAddress(): string {
  return location.origin + location.pathname;
}

interface LinkProps {
  link: string;
  /** Otherwise the link shows only once copying has failed. */
  showsLink?: boolean;
  first?: boolean;
}

export function LinkButtons({ link, showsLink, first }: LinkProps) {
  const field = useRef<HTMLInputElement>(null);
  const [copy, setCopy] = useState<{ isDone: boolean }>();
  const hasFailed = copy?.isDone === false;
  useLayoutEffect(() => void (hasFailed && field.current?.focus()), [copy]);
  return (
    <>
      {(showsLink || hasFailed) && (
        <input
          ref={field}
          type="text"
          readOnly
          aria-label={sharingText.link}
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      {hasFailed && <small role="alert">{sharingText.copyByHand}</small>}
      <div class="row">
        {canShare && (
          <Button look="primary" icon="share" onPress={() => shareLink(link)}>
            {sharingText.shareLink}
          </Button>
        )}
        <Button
          first={first}
          icon={copy?.isDone ? "check" : "link"}
          onPress={async () => setCopy({ isDone: await copyText(link) })}
        >
          {copy?.isDone ? sharingText.copied : sharingText.copyLink}
        </Button>
      </div>
    </>
  );
}

export function QrCode({ text }: { text: string }) {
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
