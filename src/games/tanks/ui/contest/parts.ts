export { Captions } from "./captions.tsx";
export { Panel, Status } from "./hud.tsx";
export { Result } from "./result.tsx";
