import { Stage } from "./stage.ts";
import { createSurface } from "./surfaces/create-surface.ts";

/** Starts a stage on the best surface that the browser has. `attach` puts it in the page. */
export const createStage = async () => new Stage(await createSurface(), createSurface);
