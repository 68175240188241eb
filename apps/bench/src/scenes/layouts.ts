// The scenes that every engine is given, as plain boxes.

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Pixels a frame. */
  readonly vx: number;
  readonly vy: number;
}

/** In `lanes`, the movers wrap and the player counts overlaps. In the others, the movers bounce. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly movers: readonly Box[];
  readonly still: readonly Box[];
  readonly player?: Box;
  /** Whether movers bounce off each other. */
  readonly jostling: boolean;
}

/** The same numbers in every process: Park and Miller's generator. */
export function seededRandom(): (min: number, max: number) => number {
  let state = 20261225;
  return (min, max) => {
    state = (state * 48271) % 0x7fffffff;
    return Math.round((min + (max - min) * (state / 0x7fffffff)) * 1000) / 1000;
  };
}

const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

function lanes(): Layout {
  const movers = times(26, (n): Box => {
    const lane = n % 10;
    const vx = (1 + ((lane * 0.7) % 2)) * (lane % 2 ? 1 : -1);
    return {
      x: Math.floor(n / 10) * 220 + lane * 9,
      y: 102 + lane * 48,
      width: 36 + (lane % 3) * 48,
      height: 36,
      vx,
      vy: 0,
    };
  });
  const still = times(12, (n): Box => ({ x: n * 52, y: 48, width: 40, height: 40, vx: 0, vy: 0 }));
  return {
    width: 624,
    height: 672,
    movers,
    still,
    player: { x: 294, y: 630, width: 36, height: 36, vx: 0, vy: -2 },
    jostling: false,
  };
}

function bricks(): Layout {
  const random = seededRandom();
  const movers = times(50, (): Box => {
    const [speed, angle] = [random(1, 3), random(0, 2 * Math.PI)];
    return {
      x: random(10, 980),
      y: random(420, 780),
      width: 6,
      height: 6,
      vx: speed * Math.cos(angle),
      vy: speed * Math.sin(angle),
    };
  });
  const still = times(
    2000,
    (n): Box => ({ x: 1 + (n % 50) * 20, y: 1 + Math.floor(n / 50) * 10, width: 18, height: 8, vx: 0, vy: 0 }),
  );
  return { width: 1000, height: 800, movers, still, jostling: false };
}

/** Each box starts at a random place, so the order in the file tells nothing of it. */
function swarm(count: number): Layout {
  const random = seededRandom();
  const side = Math.round(40 * Math.sqrt(count));
  const movers = times(
    count,
    (): Box => ({
      x: random(0, side - 4),
      y: random(0, side - 4),
      width: 4,
      height: 4,
      vx: random(-2, 2),
      vy: random(-2, 2),
    }),
  );
  return { width: side, height: side, movers, still: [], jostling: true };
}

/** `lanes`, `bricks`, or the size of a swarm. */
export function layoutOf(scene: string | number): Layout {
  if (typeof scene === "number") return swarm(scene);
  return scene === "lanes" ? lanes() : bricks();
}
