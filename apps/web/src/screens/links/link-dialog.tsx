import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { type Closable, Dialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { showDialog } from "../../ui/messages.tsx";
import { WarningLine } from "../../ui/warning-line.tsx";
import { LinkError } from "./code.ts";
import { isLocalHost } from "./local-address.ts";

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
function LinkDialog({ what, link = "", warning, caution, saveFile, onClose }: Shared & Link & Closable) {
  const box = useRef<HTMLInputElement>(null);
  const outcome = useSignal(`The whole ${what} is in the link. Nothing is uploaded.`);
  const prefersFile = !link || isLocalHost(location.hostname);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      outcome.value = "Copied.";
    } catch {
      box.current?.focus();
      outcome.value = "The browser would not copy it. The link is selected: copy it from the box.";
    }
  }

  // Closing the system's sheet without sending is a rejection, and no fault.
  const send = () => navigator.share({ url: link }).catch(() => {});
  const actions = (
    <>
      {link && (
        <Button primary={!prefersFile} onPress={copy}>
          Copy link
        </Button>
      )}
      {!prefersFile && "share" in navigator && (
        <Button icon="share" onPress={send}>
          Send
        </Button>
      )}
      <Button icon="save" primary={prefersFile} onPress={saveFile}>
        Save file
      </Button>
    </>
  );
  return (
    <Dialog title={`Share this ${what}`} class="wide" actions={actions} onClose={onClose}>
      <WarningLine>{caution}</WarningLine>
      <WarningLine>{warning}</WarningLine>
      {link && (
        <>
          <TextField
            ref={box}
            label="Link"
            readOnly
            dir="ltr"
            value={link}
            onChange={() => {}}
            onFocus={() => box.current?.select()}
          />
          <p class="muted" role="status">
            {outcome}
          </p>
        </>
      )}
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
  void showDialog((onClose) => <LinkDialog {...shared} {...link} onClose={onClose} />);
}
