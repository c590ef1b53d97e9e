import { Stage } from "./stage.ts";
import { createSurface } from "./surfaces/create-surface.ts";

export type { Ghost, Timing } from "./drawing/game-drawer.ts";
export type { Stage, StageSettings } from "./stage.ts";

/** Starts a stage in an element. `attach` moves the stage to another. */
export async function createStage(host: HTMLElement): Promise<Stage> {
  const stage = new Stage(await createSurface(), createSurface);
  stage.attach(host);
  return stage;
}
