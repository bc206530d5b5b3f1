import "./settings.css";
import type { ComponentChildren } from "preact";
import { playInterfaceSound } from "../../../main/audio/interface-sounds.ts";
import { isIos } from "../../../main/platform/apple.ts";
import { canVibrate } from "../../../main/platform/device-features.ts";
import { settings, updateSettings } from "../../../main/storage/settings.ts";
import {
  GAME_SPEED,
  type Settings,
  STICK_KINDS,
  STICK_OPACITY,
  STICK_SIZE,
} from "../../../shared/formats/settings.ts";
import { settingsText } from "../../../shared/text/catalogue.ts";
import { playerName } from "../../../shared/text/seat-names.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { Choice, Percentage, Toggle } from "../../parts/fields.tsx";
import { Section } from "../../parts/page.tsx";
import { SeatingChoice } from "../menu/round-choices.tsx";
import { KeysSection } from "./keys-section.tsx";
import { NicknameField, updatePlayer } from "./nickname-field.tsx";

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
        {now.players.map((_, player) => (
          <PlayerFields key={player} player={player} />
        ))}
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

function PlayerFields({ player }: { player: number }) {
  return (
    <fieldset class={`player-fields player-${player}`} aria-label={playerName(player)}>
      <NicknameField player={player} />
      <Toggle
        label={settingsText.autoFire}
        value={useObservable(settings).players[player]?.autoFire ?? false}
        onChange={(autoFire) => updatePlayer(player, { autoFire })}
      />
    </fieldset>
  );
}
