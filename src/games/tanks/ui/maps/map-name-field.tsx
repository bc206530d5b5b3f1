import { NameField, type NameFieldProps } from "../../../../ui/parts/name-field.tsx";
import { MAX_LEVEL_NAME_LENGTH } from "../../model/level.ts";
import { mapMakerText } from "../../text/index.ts";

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
