import "./room.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { GAME_IDS } from "../../../games/registry.ts";
import { updateMenuMusic } from "../../../main/audio/menu-music.ts";
import { downloaded } from "../../../main/failure.ts";
import type { Room } from "../../../main/online/room.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { loadKit } from "../../load-game.ts";
import { focusFirst } from "../../parts/button.tsx";
import { Lazy } from "../../parts/lazy.tsx";
import { gameOf } from "../../routing/addresses.ts";
import { visit } from "../../routing/router.ts";
import { EntryPage } from "./entry-page.tsx";
import { Lobby } from "./lobby/lobby.tsx";
import { playRoomSounds } from "./room-sounds.ts";

/** The lobby shows without waiting for the renderer. */
export function loadRoundScreen() {
  return downloaded(import("./round/online-round-screen.tsx"));
}

/** Holds a room open, and shows its entry, its lobby or its round. */
export function RoomScreen({ open }: { open(): Room }) {
  const [room] = useState(open);
  const view = useObservable(room.view);
  const { entry, choice } = view;
  const round = entry.name === "admitted" ? room.round : undefined;
  const game = GAME_IDS.find((id) => id === (round?.config ?? choice)?.game);

  useLayoutEffect(() => {
    const stopSounds = playRoomSounds(room);
    return () => {
      stopSounds();
      room.close();
      void updateMenuMusic(gameOf(visit.value.route), true);
    };
  }, []);
  useLayoutEffect(() => void (game && updateMenuMusic(game, !round)), [game, !round]);
  useLayoutEffect(() => focusFirst(document.querySelector("main")), [entry.name, !round]);

  if (entry.name !== "admitted") return <EntryPage room={room} entry={entry} />;
  if (!round || !game) return choice && <Lobby {...{ room, view, choice }} />;
  const load = async () => {
    const [{ OnlineRoundScreen }, kit] = await Promise.all([loadRoundScreen(), loadKit(game)]);
    return <OnlineRoundScreen {...{ room, kit }} />;
  };
  return <Lazy key={round.id} isAwaited load={load} />;
}
