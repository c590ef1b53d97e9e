import { expect, test, vi } from "vitest";
import { keepSeat, seatsIn, seatToTake } from "../../src/screens/online/kept-seats.ts";
import { writeBackup } from "../../src/storage/backup.ts";
import { stored } from "../storage/support.ts";

function openTab() {
  const kept = new Map();
  vi.stubGlobal("sessionStorage", { getItem: (key) => kept.get(key) ?? null, setItem: kept.set.bind(kept) });
}

test("a tab takes its own seat or one that was let go, but never another tab's", () => {
  openTab();
  keepSeat("room", 0, "the host's", true);
  expect(seatToTake("room")).toBe("the host's");
  openTab();
  expect(seatToTake("room")).toBeUndefined();
  expect(seatsIn("room")).toEqual([{ seat: 0, kept: "the host's" }]);
  keepSeat("room", 1, "the guest's", false);
  openTab();
  expect(seatToTake("room")).toBe("the guest's");
});

test("a seat stored in version 1 opens", () => {
  openTab();
  stored.setItem("tick-arcade-seat:room:1", '{"version":1,"kept":"mine","keptAt":1,"isHeld":false}');
  expect(seatToTake("room")).toBe("mine");
});

test("the last four seats are kept, and no backup holds their secrets", () => {
  openTab();
  const rooms = [..."abcde"];
  const now = vi.spyOn(Date, "now");
  for (const [time, room] of rooms.entries()) {
    now.mockReturnValue(time);
    keepSeat(room, 0, "secret", false);
  }
  now.mockRestore();
  expect(rooms.filter((room) => seatsIn(room).length > 0).join("")).toBe("bcde");
  expect(writeBackup()).not.toContain("secret");
});
