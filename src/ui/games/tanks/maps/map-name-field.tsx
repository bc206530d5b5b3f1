import { MAX_LEVEL_NAME_LENGTH } from "../../../../shared/games/tanks/level.ts";
import { mapMakerText } from "../../../../shared/text/catalogue.ts";
import { NameField, type NameFieldProps } from "../../../parts/name-field.tsx";

export function MapNameField(props: Omit<NameFieldProps, "placeholder" | "maxLength">) {
  return (
    <NameField
      {...props}
      label={mapMakerText.setup.name}
      placeholder={mapMakerText.unnamed}
      maxLength={MAX_LEVEL_NAME_LENGTH}
    />
  );
}
