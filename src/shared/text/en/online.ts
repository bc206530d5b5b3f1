/** Joining a room, its lobby, and a round that is played in it. Names arrive already isolated. */

import type { Emote, Role } from "../../online/room-messages.ts";

const roles: Record<Role, string> = {
  player: "Play",
  controller: "Controller only",
  screen: "Watch",
};

const roleNotes: Record<Role, string> = {
  player: "The game and its controls are both on this device.",
  controller: "Large controls here, and the game on a TV or another screen.",
  screen: "This device only shows the game, as a TV does.",
};

const emotes: Record<Emote, string> = {
  here: "Over here",
  help: "Help",
  wait: "Wait",
  go: "Go",
  thanks: "Thanks",
  cheer: "Well done",
};

const LIST = new Intl.ListFormat("en-GB");

export const onlineText = {
  join: {
    title: "Join a room",
    prompt: "Type the code on your friend's screen.",
    code: "Room code",
    back: "Back to room",
    toHost: "To open a room of your own, choose a game and press Play online.",
    problems: {
      length: (wanted: number, typed: number) =>
        `A code has ${wanted} letters and digits, and this has ${typed}.`,
      characters: (strays: string[]) =>
        `No code has ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(strays)} in it. Look at it again.`,
      link: "That link does not lead to a room.",
    },
  },
  room: "Room",
  invite: {
    title: "Invite a friend",
    code: "Room code",
    how: "Scan it, or press Join in the arcade and type the code.",
    enlarge: "Enlarge the QR code",
    locked: "The room is locked: nobody new can join.",
    localOnly:
      "This link works only on this computer. For friends on your Wi-Fi, open the address printed by",
    command: "npm start -- --host",
  },
  seats: {
    title: "Seats",
    empty: "Empty seat",
    you: "You",
    host: "Host",
    guest: "Guest",
    unseated: "Without a seat",
    watching: "Watching",
    inLine: "Waiting for a seat",
    passTo: (name: string) => `Give this seat to ${name}`,
    add: "Add a seat",
    addFor: (name: string) => `Add a seat for ${name}`,
    toComputer: "Give this seat to the computer",
    free: "Free this seat",
    remove: (name: string) => `Remove ${name}`,
    removeTitle: (name: string) => `Remove ${name}?`,
    removeNote: "Their device cannot come back into this room.",
    removeConfirm: "Remove",
  },
  connections: {
    good: "Good connection",
    fair: "Fair connection",
    poor: "Poor connection",
    away: "Away",
    lost: "No connection",
  },
  roundTrip: (milliseconds: number) => `${milliseconds} ms`,
  emotes: {
    title: "Picture messages",
    names: emotes,
    from: (name: string, emote: string) => `${name}: ${emote}`,
  },
  choice: {
    game: "Game",
    change: "Change",
    title: "What to play",
    done: "Done",
    slower: (percent: number) =>
      `Game speed is ${percent}% for everyone, as one player has set it.`,
  },
  device: {
    title: "This device",
    nicknames: [
      "Your nickname",
      "Second player's nickname",
      "Third player's nickname",
      "Fourth player's nickname",
    ],
    roles,
    roleNotes,
    noScreen: "No other device here shows the game, so this one will.",
    people: "Players on this device",
  },
  direct: {
    allow: "Connect directly",
    note: "It can be smoother, but the others who also turn it on then see your network address.",
    with: (names: string[]) => `Connected directly to ${LIST.format(names)}.`,
  },
  hosting: { title: "Your room", lock: "Lock the room", start: "Start" },
  status: {
    reconnecting: "Reconnecting…",
    hostGone: "Waiting for the host to come back.",
    emptySeat: "Waiting for a friend, or give the computer the empty seat.",
    nobodySeated: "Free a seat: at least one needs a person in it.",
    anotherPlayer: "Waiting for another player.",
    loading: (names: string[]) => `Waiting for ${LIST.format(names)} to load the game.`,
    preparing: "Getting the round ready…",
    ready: "Everyone is ready.",
    away: (name: string) => `${name} is away. The computer will mind the seat.`,
    inLine: "You are waiting for a seat, and can watch until one is free.",
    hostToStart: (name: string) => `Waiting for ${name} to start.`,
    hostToChoose: (name: string) => `${name} picks what is next.`,
  },
  leave: {
    title: "Leave this room?",
    note: "Your seat is given up. The others can play on.",
    action: "Leave",
  },
  waiting: {
    connecting: "Connecting…",
    offline: "Online play cannot be reached. Check the connection: the arcade keeps trying.",
    host: "The room is here. Waiting for its host to come back to the arcade.",
  },
  refusals: {
    "unknown-room": "No room has this code. Check it with your friend.",
    expired: "This room has closed, because everyone left it.",
    "code-taken": "Another room has just taken this code.",
    full: "This room is full.",
    locked: "This room is locked. Ask its host to unlock it.",
    removed: "The host has removed you from this room.",
    "too-many-attempts": "There have been too many tries from this network. Wait a minute.",
    busy: "Too many people are playing online just now. Try again soon.",
    replaced: "This room is open in another tab.",
    misbehaved: "The room closed this connection, because it sent more than it may.",
    "no-relay": "This copy of the arcade has no relay, the server that online play needs.",
    "other-build": "This device and the host have different versions of the arcade.",
  },
  onward: {
    anotherCode: "Type another code",
    newRoom: "Open a new room",
    playHere: "Play here",
    hosting: "How to run one",
    alone: "Go on with the computer",
  },
  update: {
    guestDiffers: "Someone with a different version of the arcade tried to join.",
    checking: "Looking for an update…",
    isNewest: "There is no update for this device, so the other one needs it.",
    reload: "Reload",
  },
  round: {
    waitingFor: (names: string[]) => `Waiting for ${LIST.format(names)}…`,
    minded: (name: string) => `The computer is minding ${name}'s seat`,
    away: (name: string) => `${name} is away`,
    left: (names: string[]) =>
      `${LIST.format(names)} ${names.length > 1 ? "have" : "has"} left the room.`,
    computerPlays: "The computer plays on.",
    seatToFill: "Playing on leads to the lobby, to fill the empty seat.",
    catchingUp: "Catching up…",
    later: "Leave for now",
    laterNote: "If you leave, the round waits under Continue.",
    pausedBy: (name: string) => `${name} paused the game. Anyone can continue.`,
    pausedHere: "The game is paused for everyone.",
    desync: "The devices disagreed about the game, and it has been put right.",
    bugReport: "Save a bug report",
    lobby: "Lobby",
    lobbyTitle: "End this round?",
    lobbyNote: "Everyone goes back to the lobby.",
  },
};
