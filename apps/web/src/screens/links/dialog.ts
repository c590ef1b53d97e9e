import { createElement } from "preact";
import { showDialog } from "../../ui/messages.tsx";
import { LinkError } from "./code.ts";
import { type Link, LinkDialog, type Shared } from "./link-dialog.tsx";
import { isLocalHost } from "./local-address.ts";

/** Many chat programs cut a message at about this many characters. */
const LONG_LINK = 2000;
/** Chromium opens no address that is longer. */
const LONGEST_LINK = 2 ** 21;

async function linkTo(route: string, code: Promise<string>): Promise<Link> {
  try {
    const link = `${location.origin}${location.pathname}#${route}/${await code}`;
    if (link.length > LONGEST_LINK) return { warning: "This is too much for any link. Send a file instead." };
    if (isLocalHost(location.hostname)) {
      const where = `it leads to ${location.hostname}, which only this computer or its network can reach`;
      return { link, warning: `This link will not travel: ${where}. Send a file instead.` };
    }
    if (link.length <= LONG_LINK) return { link };
    return {
      link,
      warning: `This link is ${link.length} characters long. If a chat cuts it off, send a file.`,
    };
  } catch (error) {
    if (error instanceof LinkError) return { warning: error.message };
    throw error;
  }
}

/** Offers a link to copy or send, and a file in its place. */
export async function openLinkDialog(shared: Shared): Promise<void> {
  const link = await linkTo(shared.route, shared.code);
  void showDialog((onClose) => createElement(LinkDialog, { ...shared, ...link, onClose }));
}
