import type { Room } from "@tick-arcade/net";
import { Button } from "../../ui/index.ts";
import { keepForTab, seatsIn } from "./kept-seats.ts";

/** For one who has no seat: a button for each that this browser has in another tab, or had in one that died. */
export function ReturnToSeat({ room: { id } }: { room: Room }) {
  const seats = seatsIn(id);
  function take(kept: string): void {
    keepForTab(id, kept);
    location.reload();
  }
  return seats.map(({ seat, kept }) => (
    <Button
      text={seats.length > 1 ? `Return as player ${seat + 1}` : "Return to your seat"}
      key={seat}
      icon="person"
      onPress={() => take(kept)}
    />
  ));
}
