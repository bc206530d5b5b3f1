import { useId, useState } from "preact/hooks";
import { playInterfaceSound } from "../../../main/audio/interface-sounds.ts";
import { rememberedRoom } from "../../../main/online/remembered-room.ts";
import { parseRoomCode } from "../../../shared/online/room-code.ts";
import { appText, onlineText } from "../../../shared/text/catalogue.ts";
import { Button } from "../../parts/button.tsx";
import { Icon } from "../../parts/icon.tsx";
import { replace } from "../../routing/router.ts";
import { describeCodeProblem } from "./code-problem.ts";
import { joinAddress } from "./room-addresses.ts";
import { ScenePage } from "./scene-page.tsx";

/** `typed` is what a link held in place of a code. */
export function JoinPage({ typed }: { typed?: string }) {
  const words = onlineText.join;
  const [remembered] = useState(rememberedRoom);
  return (
    <ScenePage title={words.title} sentence={words.prompt} scene={{}}>
      <CodeForm typed={typed} />
      {remembered && (
        <Button look="resume" icon="play" onPress={() => replace(joinAddress(remembered.code))}>
          {words.back} <span class="in-code-letters">{remembered.code}</span>
        </Button>
      )}
      <small>{words.toHost}</small>
    </ScenePage>
  );
}

export function CodeForm({ typed = "" }: { typed?: string }) {
  const [text, setText] = useState(typed);
  const [isChecked, setChecked] = useState(typed !== "");
  const code = parseRoomCode(text);
  const isWrong = isChecked && !code;
  const problem = useId();
  function join(): void {
    setChecked(true);
    if (code) replace(joinAddress(code));
    else playInterfaceSound("refuse");
  }
  return (
    <>
      <div class="row code-form">
        <input
          data-first
          class="in-code-letters"
          type="text"
          enterkeyhint="go"
          autocapitalize="characters"
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          aria-label={onlineText.join.code}
          aria-invalid={isWrong}
          aria-describedby={isWrong ? problem : undefined}
          placeholder="--- ---"
          value={text}
          onInput={({ currentTarget: { value } }) => {
            // A pasted link is too long for the field, so only its code is shown.
            setText((value.includes("/") && parseRoomCode(value)) || value);
            setChecked(false);
          }}
          onKeyDown={(event) => event.key === "Enter" && !event.isComposing && join()}
        />
        <Button look="primary" icon="play" onPress={join}>
          {appText.join}
        </Button>
      </div>
      {isWrong && (
        <p id={problem} class="warning" role="alert">
          <Icon name="warning" />
          {describeCodeProblem(text)}
        </p>
      )}
    </>
  );
}
