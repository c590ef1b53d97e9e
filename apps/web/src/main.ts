import "./styles/index.css";
import { startRouter } from "./app/router.ts";
import { routes } from "./app/routes.ts";
import { keepForOffline } from "./platform/offline.ts";
import { listenForMenuKeys } from "./ui/menu-navigation.ts";
import { mountNotices, toast } from "./ui/notices.ts";

mountNotices();
keepForOffline(() => toast("A new version is ready. It starts the next time you open the arcade."));
listenForMenuKeys();
startRouter(routes);
