import { useState } from "preact/hooks";
import icons from "../../../../../generated/icons/online.json";
import { appText, onlineText, roundText } from "../../../../shared/text/catalogue.ts";
import { useObservable } from "../../../hooks/use-observable.ts";
import { Button } from "../../../parts/button.tsx";
import { Confirm } from "../../../parts/confirm.tsx";
import { Dialog } from "../../../parts/dialog.tsx";
import { Handheld, SignPicture } from "../../../parts/figurines.tsx";
import { DeviceButtons } from "../../round/device-buttons.tsx";
import { EmoteButtons, NamedBubbles } from "../emotes.tsx";
import { InviteDialog } from "../invite.tsx";
import { LeaveQuestion, useBackQuestion } from "../leave-question.tsx";
import { mention } from "../members.tsx";
import { Departures } from "./departures.tsx";
import type { RoundScope } from "./round-scope.ts";
import { BugReportButton, WaysOut } from "./ways-out.tsx";

export function OnlinePause({ by, ...scope }: RoundScope & { by: string }) {
  const words = onlineText.round;
  const { room, view, round } = scope;
  const [above, show] = useState<"leave" | "lobby" | "invite" | null>(null);
  const { desyncs } = useObservable(round.status);
  const pauser = view.members.find(({ id }) => id === by);
  const [resume, close, askToLeave] = [() => round.resume(), () => show(null), () => show("leave")];
  useBackQuestion(askToLeave);
  return (
    <>
      <Dialog title={roundText.paused} look="online-pause" onClose={resume} onBack={askToLeave}>
        <NamedBubbles room={room} members={view.members} />
        <div class="stack">
          <p class="paused-by">
            {view.isConnected ? <Handheld seat={pauser?.seats[0]} /> : <SignPicture sign="cloud" />}
            {!view.isConnected
              ? onlineText.status.reconnecting
              : pauser && !pauser.isSelf
                ? words.pausedBy({ name: mention(pauser) })
                : words.pausedHere}
          </p>
          <Departures {...scope} outcome={words.computerPlays} />
          <Button first look="primary large" icon="play" onPress={resume}>
            {appText.continue}
          </Button>
          {view.isConnected && <EmoteButtons room={room} />}
          {desyncs > 0 && <small>{words.desync}</small>}
          {desyncs > 0 && <BugReportButton round={round} />}
        </div>
        <div class="stack">
          {view.isConnected ? (
            <>
              <Button icon={icons.scan} onPress={() => show("invite")}>
                {onlineText.room} <span class="in-code-letters">{view.code}</span>
              </Button>
              <div class="row">
                <Button icon={icons.leave} onPress={askToLeave}>
                  {onlineText.leave.action}
                </Button>
                {view.isHost && (
                  <Button icon="people" onPress={() => show("lobby")}>
                    {words.lobby}
                  </Button>
                )}
              </div>
            </>
          ) : (
            <WaysOut {...scope} />
          )}
          <DeviceButtons people={round.runner.localSeats.length} />
        </div>
      </Dialog>
      {above === "leave" && <LeaveQuestion room={room} onCancel={close} />}
      {above === "invite" && <InviteDialog view={view} onClose={close} />}
      {above === "lobby" && (
        <Confirm
          title={words.lobbyTitle}
          note={words.lobbyNote}
          action={words.lobby}
          onConfirm={() => room.toLobby()}
          onCancel={close}
        />
      )}
    </>
  );
}
