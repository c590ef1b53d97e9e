import { useSignal } from "@preact/signals";
import { invitationTo, siteOf } from "@tick-arcade/net";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { Button, PixelIcon, StatusLine, WarningLine } from "../../ui/index.ts";
import { isLocalHost } from "../links/local-address.ts";
import { LinkBox, SendButton, useCopy } from "../links/pass-on.tsx";
import type { OnlinePlay } from "./online-play.ts";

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
export function Invitation({ room, place }: OnlinePlay) {
  const { ref, copy, outcome } = useCopy();
  const turn = useSignal(0);
  const { addresses = [] } = place;
  const link = invitationTo(addresses[turn.value % addresses.length] ?? siteOf(location.href), room.id);
  const { hostname } = new URL(link);
  const isOnlyHere = /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
  const reach = isLocalHost(hostname) && !isOnlyHere ? "It opens on this network." : "";

  return (
    <div class="invitation centred">
      {!isOnlyHere && <QrCode link={link} />}
      <div class="invitation-link">
        <LinkBox ref={ref} label="Invitation" value={link} />
        <div class="choices centred">
          <Button text="Copy link" onPress={copy} />
          <SendButton url={link} />
          {addresses.length > 1 && <Button text="Other address" onPress={() => turn.value++} />}
        </div>
        <WarningLine text={isOnlyHere ? ONLY_HERE : undefined} />
        <StatusLine text={outcome ?? reach} />
      </div>
    </div>
  );
}
