import type { VNode } from "preact";
import { hostRoom, joinRoom } from "../../../main/online/open-room.ts";
import type { RoomHooks } from "../../../main/online/room-rounds.ts";
import { parseRoomCode } from "../../../shared/online/room-code.ts";
import { loadKit } from "../../load-game.ts";
import type { Route } from "../../routing/addresses.ts";
import { remember, visit } from "../../routing/router.ts";
import { JoinPage } from "./join-page.tsx";
import { parseHosting, parseRole } from "./room-addresses.ts";
import { loadRoundScreen, RoomScreen } from "./room-screen.tsx";

type OnlineRoute = Extract<Route, { screen: "host" | "join" }>;

const hooks: RoomHooks = {
  async resolveOptions(game, options, extra) {
    return (await (await loadKit(game)).resolveOptions?.(options, extra)) ?? options;
  },
  preload: (game) => Promise.all([loadKit(game), loadRoundScreen()]),
};

export function onlineScreen(route: OnlineRoute): VNode {
  if (route.screen === "host") return <RoomScreen open={() => host(route)} />;
  const typed = route.code?.replaceAll("%20", " ");
  const code = parseRoomCode(typed ?? "");
  if (!code) return <JoinPage typed={typed} />;
  return <RoomScreen open={() => joinRoom(code, parseRole(route.parameters), hooks)} />;
}

/** The history remembers the room, so a reload returns to it instead of opening another. */
function host({ game, parameters }: Extract<OnlineRoute, { screen: "host" }>) {
  if (visit.value.room) return joinRoom(visit.value.room, undefined, hooks);
  const { plan, party } = parseHosting(game, parameters);
  const room = hostRoom(plan, party.length, hooks);
  room.setRole(parseRole(parameters) ?? "player");
  const brought = visit.value.party;
  if (brought?.people) room.setPeople(brought.people);
  const stop = room.view.subscribe(({ entry, code }) => {
    if (entry.name !== "admitted") return;
    stop();
    remember({ room: code });
    if (brought) room.setTally(brought.tally);
    for (const [seat, holder] of party.entries()) {
      if (holder !== "person") room.setSeat(seat, "computer");
    }
  });
  return room;
}
