import { useEffect, useState } from "preact/hooks";
import icons from "../../../../../generated/icons/online.json";
import { bindingOf } from "../../../../main/input/keyboard.ts";
import { isTyping } from "../../../../main/input/typing.ts";
import type { Room } from "../../../../main/online/room.ts";
import { settings } from "../../../../main/storage/settings.ts";
import { EMOTES } from "../../../../shared/online/room-messages.ts";
import { onlineText } from "../../../../shared/text/catalogue.ts";
import { Button } from "../../../parts/button.tsx";
import { EmoteButtons } from "../emotes.tsx";

/** Milliseconds after which a tray that was not used closes, since it covers the HUD. */
const OPEN_MILLISECONDS = 5000;

/** Sends a picture message without pausing: by two taps, or by the keys 1 to 6. */
export function EmoteTray({ room }: { room: Room }) {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    if (!isOpen) return;
    const timer = setTimeout(() => setOpen(false), OPEN_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [isOpen]);
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const emote = EMOTES.find((_, index) => event.code === `Digit${index + 1}`);
      if (emote && isFree(event)) room.sendEmote(emote);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return (
    <>
      <Button
        icon={icons.bubble}
        label={onlineText.emotes.title}
        pressed={isOpen}
        onPress={() => setOpen(!isOpen)}
      />
      {isOpen && (
        <div class="emote-tray">
          <EmoteButtons room={room} onSent={() => setOpen(false)} />
        </div>
      )}
    </>
  );
}

/** Whether neither the game, a text field nor the browser has a use for this press. */
function isFree(event: KeyboardEvent): boolean {
  const { defaultPrevented, repeat, ctrlKey, metaKey, altKey, code } = event;
  if (defaultPrevented || repeat || ctrlKey || metaKey || altKey) return false;
  return !isTyping(event) && !bindingOf(settings.value.keys, code);
}
