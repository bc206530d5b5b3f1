/** The picture messages: the buttons that send them, and the bubbles that show them. */

import "./emotes.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Room } from "../../../main/online/room.ts";
import type { MemberView } from "../../../main/online/room-view.ts";
import { EMOTES, type Emote } from "../../../shared/online/room-messages.ts";
import { onlineText } from "../../../shared/text/catalogue.ts";
import { Button } from "../../parts/button.tsx";
import { SignPicture } from "../../parts/figurines.tsx";
import { mention, nameOfMember } from "./members.tsx";

const SHOWN_MILLISECONDS = 2500;

export function EmoteButtons({ room, onSent }: { room: Room; onSent?(): void }) {
  const words = onlineText.emotes;
  const send = (emote: Emote) => {
    room.sendEmote(emote);
    onSent?.();
  };
  return (
    <fieldset class="emotes" aria-label={words.title}>
      {EMOTES.map((emote) => (
        <Button key={emote} label={words.names[emote]} onPress={() => send(emote)}>
          <SignPicture sign={emote} />
        </Button>
      ))}
    </fieldset>
  );
}

interface BubbleProps {
  room: Room;
  member: MemberView;
  /** Where nothing beside the bubble says whose it is. */
  isNamed?: boolean;
}

/** Shows a member's latest message for a moment. */
export function Bubble({ room, member, isNamed }: BubbleProps) {
  const words = onlineText.emotes;
  const [shown, show] = useState<{ emote: Emote; at: number } | null>(null);
  useLayoutEffect(
    () => room.onEmote((from, emote) => from === member.id && show({ emote, at: Date.now() })),
    [member.id],
  );
  useLayoutEffect(() => {
    if (!shown) return;
    const timer = setTimeout(() => show(null), SHOWN_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <span class="bubble-place" aria-live="polite">
      {shown && (
        <span key={shown.at} class="bubble">
          <SignPicture
            sign={shown.emote}
            label={words.from({ name: mention(member), emote: words.names[shown.emote] })}
          />
          {isNamed && <bdi aria-hidden="true">{nameOfMember(member)}</bdi>}
        </span>
      )}
    </span>
  );
}

export function NamedBubbles({ room, members }: { room: Room; members: readonly MemberView[] }) {
  return (
    <div class="named-bubbles">
      {members.map((member) => (
        <Bubble key={member.id} isNamed {...{ room, member }} />
      ))}
    </div>
  );
}
