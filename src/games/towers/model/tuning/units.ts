import { between, integer } from "../../../../shared/formats/schemas.ts";

export const amount = integer(0, 100_000);
export const seconds = between(0, 600);
export const fraction = between(0, 1);
