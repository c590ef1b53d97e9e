import { RelayClose, type Roster, Tag } from "../wire/relay-protocol.ts";

/** One connection, as its server offers it to the relay. */
export interface RelayLine {
  /** Bytes that were sent and have not left yet. */
  readonly backlog: number;
  send(text: string): void;
  close(code: number, reason: string): void;
}

interface Member extends Omit<RelayLine, "backlog"> {
  readonly id: string;
}

/** The members of one room. The host is the one whose id is the room's name, and the host names the guest. */
export class RelayRoom {
  readonly #name: string;
  readonly #members = new Map<string, Member>();
  #guest: string | undefined;
  #seats: readonly (Member | undefined)[] = [];
  #watchers: readonly Member[] = [];
  #meeting = 0;
  #arrivals = 0;

  constructor(name: string) {
    this.#name = name;
  }

  get isEmpty(): boolean {
    return this.#members.size === 0;
  }

  get watchers(): readonly Member[] {
    return this.#watchers;
  }

  isNewWatcher(id: string): boolean {
    return id !== this.#name && id !== this.#guest && !this.#members.has(id);
  }

  /** One who returns before the old connection is known to be dead takes its place. */
  add(member: Member, guest: string | undefined): void {
    const old = this.#members.get(member.id);
    this.#members.set(member.id, member);
    old?.close(RelayClose.replaced, "this seat was opened somewhere else");
    this.seat(member.id === this.#name ? guest : this.#guest);
  }

  remove(member: Member): void {
    if (this.#members.get(member.id) !== member) return;
    this.#members.delete(member.id);
    this.#announce();
  }

  seat(guest: string | undefined): void {
    this.#guest = guest === this.#name ? undefined : guest;
    this.#announce();
  }

  eject(reason: string): void {
    this.#seats[1]?.close(RelayClose.refused, reason);
  }

  meet(from: Member): void {
    if (!this.#seats.includes(from)) return;
    this.#meeting++;
    this.#announce();
  }

  // A sender may not have heard yet that its part has changed, so what it may not send is dropped with no blame.

  toPlayer(from: Member, text: string): void {
    const [host, guest] = this.#seats;
    if (from === host) guest?.send(text);
    else if (from === guest) host?.send(text);
  }

  toWatchers(from: Member, text: string): void {
    if (from !== (this.#seats[0] ?? this.#seats[1])) return;
    for (const watcher of this.#watchers) watcher.send(text);
  }

  #announce(): void {
    const members = [...this.#members.values()];
    const seats = [this.#name, this.#guest].map((id) => members.find((member) => member.id === id));
    const watchers = members.filter((member) => !seats.includes(member));
    if (seats.some((member, seat) => member !== this.#seats[seat])) this.#meeting++;
    this.#arrivals += watchers.filter((member) => !this.#watchers.includes(member)).length;
    this.#seats = seats;
    this.#watchers = watchers;
    const roster: Roster = {
      meeting: this.#meeting,
      guest: this.#guest,
      present: [seats[0] !== undefined, seats[1] !== undefined],
      watchers: watchers.map(({ id }) => id),
      arrivals: this.#arrivals,
    };
    const text = Tag.roster + JSON.stringify(roster);
    for (const member of members) member.send(text);
  }
}
