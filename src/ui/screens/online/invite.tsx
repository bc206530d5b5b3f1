/** The ways into a room: its code, its QR code and its link. */

import "./invite.css";
import icons from "../../../../generated/icons/online.json";
import type { RoomView } from "../../../main/online/room-view.ts";
import { onlineText } from "../../../shared/text/catalogue.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Icon } from "../../parts/icon.tsx";
import { LinkButtons, QrCode, siteAddress } from "../../parts/share-link.tsx";
import { joinAddress } from "./room-addresses.ts";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

const linkTo = (code: string) => siteAddress() + joinAddress(code);

/** In two halves, which are easier to read out. */
function RoomCode({ code }: { code: string }) {
  const half = code.length / 2;
  return (
    <p class="room-code">
      <small>{onlineText.invite.code}</small>
      <strong class="in-code-letters" translate={false}>
        <span>{code.slice(0, half)}</span>
        <span>{code.slice(half)}</span>
      </strong>
    </p>
  );
}

function Notes({ isLocked }: { isLocked: boolean }) {
  const words = onlineText.invite;
  return (
    <>
      {isLocked && (
        <p class="aside">
          <Icon name={icons.lock} />
          {words.locked}
        </p>
      )}
      {LOOPBACK.test(location.hostname) && (
        <p class="aside">
          <Icon name="warning" />
          <span>
            {words.localOnly
              .split("`")
              .map((part, index) => (index % 2 ? <code>{part}</code> : part))}
          </span>
        </p>
      )}
    </>
  );
}

export function Invite({ view, onEnlarge }: { view: RoomView; onEnlarge(): void }) {
  const words = onlineText.invite;
  const link = linkTo(view.code);
  return (
    <section class="invite" aria-label={words.title}>
      <div class="ways-in">
        <Button look="qr-button" label={words.enlarge} onPress={onEnlarge}>
          <QrCode text={link} />
        </Button>
        <div>
          <RoomCode code={view.code} />
          <small>{words.how}</small>
        </div>
      </div>
      <LinkButtons link={link} />
      <Notes isLocked={view.isLocked} />
    </section>
  );
}

export function InviteDialog({ view, onClose }: { view: RoomView; onClose(): void }) {
  const link = linkTo(view.code);
  return (
    <Dialog title={onlineText.invite.title} look="invite-dialog" hasCloseButton onClose={onClose}>
      <QrCode text={link} />
      <RoomCode code={view.code} />
      <LinkButtons first showsLink link={link} />
      <Notes isLocked={view.isLocked} />
    </Dialog>
  );
}
