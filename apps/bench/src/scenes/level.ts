import { collisions, gameOf, pair, rectangle } from "./xml.js";

const TILE = 16;
const [ROOM_COLUMNS, ROOM_ROWS] = [50, 10];

/** A map of rooms of 50 by 10 tiles. The movers and the view stay in the first, so every size has the same work near. */
export function levelOf(columns: number, rows: number): string {
  const isSolid = (x: number, y: number): boolean =>
    x % (ROOM_COLUMNS - 1) === 0 || y === 0 || y > 5 || (y === 3 && x % 7 > 4);
  const lines = Array.from({ length: rows }, (_, y) =>
    Array.from({ length: columns }, (_, x) => (isSolid(x % ROOM_COLUMNS, y % ROOM_ROWS) ? "#" : ".")).join(""),
  );
  const rules =
    '<collision object="tiles" side="horizontal"><bounce/></collision><collision object="tiles" side="vertical"><stick/></collision>';
  return gameOf(
    columns * TILE,
    rows * TILE,
    `<group name="tiles">${rectangle(TILE, TILE)}${pair("position", 0, 0)}${pair("velocity", 0, 0)}${collisions()}
      <map>${lines.map((line) => `<row>${line}</row>`).join("\n")}${pair("gap", TILE, TILE)}</map><member symbol="#"/></group>
    <group name="movers">${rectangle(10, 12)}${pair("velocity", '<random min="1" max="3"/>', 0)}${pair("acceleration", 0, 0.5)}${collisions(rules)}
      <member><x>30</x><y>20</y><count>20</count><gap><x>35</x></gap></member></group>`,
    { width: 780, height: 150 },
  );
}
