import { useSignal } from "@preact/signals";
import { invitationTo, siteOf } from "@tick-arcade/net";
import { useMemo, useRef } from "preact/hooks";
import { encode } from "uqr";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { focusedIn } from "../../ui/focus.ts";
import { PixelIcon } from "../../ui/icon.tsx";
import { WarningLine } from "../../ui/warning-line.tsx";
import { isLocalHost } from "../links/local-address.ts";
import type { Visit } from "./visit.ts";

const ONLY_HERE =
  "This link opens only on this computer. To let others in, start the server again with --host, as in: arcade serve --host";

/** In modules: the blank margin that scanners need. */
const QUIET_ZONE = 4;

function QrCode({ link }: { link: string }) {
  const bitmap = useMemo(() => {
    const rows = encode(link, { border: QUIET_ZONE }).data;
    return rows.map((row) => row.map((isDark) => (isDark ? "#" : ".")).join("")).join(" ");
  }, [link]);
  return (
    <div class="qr-code" role="img" aria-label="QR code of the link">
      <PixelIcon bitmap={bitmap} />
    </div>
  );
}

/** A room's link, and the ways to pass it on. */
export function Invitation({ visit: { room, place } }: { visit: Visit }) {
  const box = useRef<HTMLInputElement>(null);
  const turn = useSignal(0);
  const outcome = useSignal("");
  const { addresses = [] } = place;
  const link = invitationTo(addresses[turn.value % addresses.length] ?? siteOf(location.href), room.id);
  const { hostname } = new URL(link);
  const isOnlyHere = /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
  const reach = isLocalHost(hostname) && !isOnlyHere ? "It opens on this network." : "";

  function copy(): void {
    const button = focusedIn(document.body);
    box.current?.focus();
    // Plain http has no `navigator.clipboard`, and a room on a local network is served so.
    const isCopied = document.execCommand("copy");
    outcome.value = isCopied ? "Copied." : "The link is selected: copy it from the box.";
    if (isCopied) button?.focus();
  }

  // Closing the system's sheet without sending is a rejection, and no fault.
  const send = () => navigator.share({ url: link }).catch(() => {});
  return (
    <div class="invitation">
      {!isOnlyHere && <QrCode link={link} />}
      <div class="invitation-link">
        <TextField
          ref={box}
          label="Invitation"
          readOnly
          dir="ltr"
          value={link}
          onChange={() => {}}
          onFocus={() => box.current?.select()}
        />
        <div class="choices">
          <Button onPress={copy}>Copy link</Button>
          {"share" in navigator && (
            <Button icon="share" onPress={send}>
              Send
            </Button>
          )}
          {addresses.length > 1 && <Button onPress={() => turn.value++}>Other address</Button>}
        </div>
        <WarningLine>{isOnlyHere ? ONLY_HERE : undefined}</WarningLine>
        <p class="muted" role="status">
          {outcome.value || reach}
        </p>
      </div>
    </div>
  );
}
