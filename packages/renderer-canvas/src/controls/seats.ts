/** A connected gamepad's place in the game. */
export interface Seat {
  /** From 0. It is kept until the gamepad is unplugged, whatever becomes of the others. */
  player?: number;
  /** Whether each of the first two axes is a stick's. */
  readonly sticks: readonly boolean[];
}

/** The tilt short of which a stick is at rest. */
export const RELEASE_TILT = 0.35;

/** The browser knows no layout for it. It may be a cheap gamepad, or pedals, or a keyboard that claims to have axes. */
export const isUnmapped = (pad: Gamepad): boolean => pad.mapping === "";

/** Brings `seats`, which goes by a gamepad's index, up to date with those that are connected. */
export function seatGamepads(seats: Map<number, Seat>, pads: readonly Gamepad[]): void {
  for (const index of seats.keys()) if (!pads.some((pad) => pad.index === index)) seats.delete(index);
  for (const pad of pads) {
    // A pedal or a throttle rests at an end of its axis.
    const seat = seats.get(pad.index) ?? {
      sticks: pad.axes.map((axis) => !isUnmapped(pad) || Math.abs(axis) < RELEASE_TILT),
    };
    seats.set(pad.index, seat);
    // What may be no gamepad at all waits for its player until it is used.
    if (!isUnmapped(pad)) playerOf(seats, seat);
  }
}

/** The player of a seat. One that has none yet takes the first that is free. */
export function playerOf(seats: Map<number, Seat>, seat: Seat): number {
  const taken = [...seats.values()].map(({ player }) => player);
  for (let player = 0; seat.player === undefined; player++) if (!taken.includes(player)) seat.player = player;
  return seat.player;
}
