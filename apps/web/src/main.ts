import "./styles/index.css";
import { startRouter } from "./app/router.ts";
import { routes } from "./app/routes.ts";
import { listenForMenuKeys } from "./ui/menu-navigation.ts";
import { mountNotices } from "./ui/notices.ts";

mountNotices();
listenForMenuKeys();
startRouter(routes);
