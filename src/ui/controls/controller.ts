import { planController } from "../layout/plan-controller.ts";
import { ControllerCase } from "./controller-case.tsx";

/** Passed to the board by the screens that need it, so that other rounds do not download it. */
export const CONTROLLER = { plan: planController, Case: ControllerCase };
