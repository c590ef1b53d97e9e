import { Actions, Button, Dialog, StatusLine, showDialog, WarningLine } from "../../ui/index.ts";
import { LinkError } from "./code.ts";
import { isLocalHost } from "./local-address.ts";
import { LinkBox, SendButton, useCopy } from "./pass-on.tsx";

/** Many chat programs cut a message at about this many characters. */
const LONG_LINK = 2000;
/** Chromium opens no address that is longer. */
const LONGEST_LINK = 2 ** 21;

/** A link, if one can be made, and what its sender should know. */
interface Link {
  link?: string;
  warning?: string;
}

/** Something to send. */
interface Shared {
  /** A noun, such as "level". */
  what: string;
  /** The route that opens it, such as "/share". */
  route: string;
  code: Promise<string>;
  saveFile(): void;
  caution?: string | undefined;
}

/** Shows a link, and the ways to send it. */
function LinkDialog({ what, link, warning, caution, saveFile }: Shared & Link) {
  const { ref, copy, outcome = `The whole ${what} is in the link. Nothing is uploaded.` } = useCopy();
  const prefersFile = !link || isLocalHost(location.hostname);
  return (
    <Dialog title={`Share this ${what}`} class="wide" closeWord="Close">
      <WarningLine text={caution} />
      <WarningLine text={warning} />
      {link && <LinkBox ref={ref} label="Link" value={link} />}
      {link && <StatusLine text={outcome} />}
      <Actions>
        {link && <Button text="Copy link" primary={!prefersFile} onPress={copy} />}
        {!prefersFile && <SendButton url={link} />}
        <Button text="Save file" icon="save" primary={prefersFile} onPress={saveFile} />
      </Actions>
    </Dialog>
  );
}

async function linkTo(route: string, code: Promise<string>): Promise<Link> {
  try {
    const link = `${location.origin}${location.pathname}#${route}/${await code}`;
    if (link.length > LONGEST_LINK) return { warning: "This is too much for any link. Send a file instead." };
    if (isLocalHost(location.hostname)) {
      const where = `it leads to ${location.hostname}, which only this computer or its network can reach`;
      return { link, warning: `This link will not travel: ${where}. Send a file instead.` };
    }
    const warning = `This link is ${link.length} characters long. If a chat cuts it off, send a file.`;
    return link.length > LONG_LINK ? { link, warning } : { link };
  } catch (error) {
    if (error instanceof LinkError) return { warning: error.message };
    throw error;
  }
}

/** Offers a link to copy or send, and a file in its place. */
export async function openLinkDialog(shared: Shared): Promise<void> {
  const link = await linkTo(shared.route, shared.code);
  void showDialog(<LinkDialog {...shared} {...link} />);
}
