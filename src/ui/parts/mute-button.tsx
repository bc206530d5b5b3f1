import { settings, updateSettings } from "../../main/storage/settings.ts";
import { appText } from "../../shared/text/catalogue.ts";
import { useObservable } from "../hooks/use-observable.ts";
import { Button } from "./button.tsx";

export function MuteButton() {
  const { muted } = useObservable(settings);
  return (
    <Button
      icon={muted ? "sound-off" : "sound-on"}
      label={appText.mute}
      pressed={muted}
      onPress={() => updateSettings({ muted: !muted })}
    />
  );
}
