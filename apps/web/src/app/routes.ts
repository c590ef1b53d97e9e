import { homeScreen } from "../screens/home.ts";
import type { Routes } from "./router.ts";

/** Every address of the site. Wrap a screen in `lazy` to keep its code out of the first download. */
export const routes: Routes = {
  "/": homeScreen,
};
