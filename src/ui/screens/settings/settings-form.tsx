import "./settings.css";
import type { ComponentChildren } from "preact";
import { playInterfaceSound } from "../../../main/audio/interface-sounds.ts";
import { isIos } from "../../../main/platform/apple.ts";
import { canVibrate } from "../../../main/platform/device-features.ts";
import { settings, updateSettings } from "../../../main/storage/settings.ts";
import { MAX_NICKNAME_LENGTH } from "../../../shared/formats/replay.ts";
import {
  GAME_SPEED,
  type Settings,
  STICK_KINDS,
  STICK_OPACITY,
  STICK_SIZE,
} from "../../../shared/formats/settings.ts";
import { appText, settingsText } from "../../../shared/text/catalogue.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { Choice, Percentage, Toggle } from "../../parts/fields.tsx";
import { Section } from "../../parts/page.tsx";
import { SeatingChoice } from "../menu/round-choices.tsx";
import { KeysSection } from "./keys-section.tsx";

/** The settings that can change in the middle of a round. `children` follow the players'. */
export function SettingsForm({ children }: { children?: ComponentChildren }) {
  const now = useObservable(settings);
  const field = <Key extends keyof Settings & keyof typeof settingsText>(key: Key) => ({
    label: String(settingsText[key]),
    value: now[key],
    onChange: (value: Settings[Key]) => updateSettings({ [key]: value }),
  });
  return (
    <>
      <Section title={settingsText.sound}>
        <Percentage {...field("musicVolume")} />
        <Percentage
          {...field("effectsVolume")}
          onChange={(effectsVolume) => {
            updateSettings({ effectsVolume });
            playInterfaceSound("tap");
          }}
        />
        {isIos() && <small>{settingsText.silentSwitch}</small>}
        {canVibrate && <Toggle {...field("vibration")} />}
        <Toggle {...field("reducedMotion")} />
        <Percentage {...field("gameSpeed")} {...GAME_SPEED} />
        <small>{settingsText.gameSpeedNote}</small>
      </Section>
      <Section title={settingsText.players}>
        <PlayerFields player={0} {...now.players[0]} />
        <PlayerFields player={1} {...now.players[1]} />
        {children}
      </Section>
      <Section title={settingsText.touch}>
        <Choice {...field("stickKind")} choices={STICK_KINDS} names={settingsText.stickKinds} />
        <Percentage {...field("stickSize")} {...STICK_SIZE} />
        <Percentage {...field("stickOpacity")} {...STICK_OPACITY} />
        <Toggle {...field("leftHanded")} />
        <SeatingChoice />
      </Section>
      <KeysSection />
    </>
  );
}

type Player = Settings["players"][number];

function PlayerFields({ player, nickname, autoFire }: Player & { player: 0 | 1 }) {
  const change = (changes: Partial<Player>) =>
    updateSettings((now) => {
      const players: Settings["players"] = [...now.players];
      players[player] = { ...players[player], ...changes };
      return { players };
    });
  return (
    <fieldset class={`player-fields player-${player}`} aria-label={appText.player(player)}>
      <input
        type="text"
        dir="auto"
        aria-label={settingsText.nicknameOf(appText.player(player))}
        placeholder={appText.player(player)}
        maxLength={MAX_NICKNAME_LENGTH}
        autocomplete="off"
        spellcheck={false}
        value={nickname}
        // Android's keyboards type past the limit while a word is being composed.
        onInput={(event) =>
          change({ nickname: event.currentTarget.value.slice(0, MAX_NICKNAME_LENGTH) })
        }
      />
      <Toggle
        label={settingsText.autoFire}
        value={autoFire}
        onChange={(value) => change({ autoFire: value })}
      />
    </fieldset>
  );
}
