// The scenes are ordinary game files, written by these.

export const pair = (tag: string, x: number | string, y: number | string): string =>
  `<${tag}><x>${x}</x><y>${y}</y></${tag}>`;

export const rectangle = (width: number, height: number): string =>
  `<sprite><rectangle><width>${width}</width><height>${height}</height></rectangle></sprite>`;

export const collisions = (rules = ""): string => `<collisions><enabled>true</enabled>${rules}</collisions>`;

/** A game of one state, which shows the one group that `content` makes up. Its global `touches` starts at 0. */
export function gameOf(
  width: number,
  height: number,
  content: string,
  view = { width: Math.min(width, 8192), height: Math.min(height, 8192) },
): string {
  const area = view.width === width ? "" : `<area><width>${width}</width><height>${height}</height></area>`;
  return `<game>
<window name="Bench"><width>${view.width}</width><height>${view.height}</height><background>color.black</background><fullscreen>false</fullscreen><framerate>60</framerate>${area}</window>
<variables><variable name="touches">0</variable></variables>
<objects><group name="all">
${content}
</group></objects>
<states><state name="playing"><shows><show object="all"/></shows><inputs/></state></states>
</game>`;
}

/** A game with so many members, each written out on its own line. */
export function membersOneByOne(count: number): string {
  const members = Array.from(
    { length: count },
    (_, n) => `<member>${pair("position", (n * 7) % 1000, (n * 13) % 800)}</member>`,
  );
  return gameOf(1000, 800, `${rectangle(4, 4)}${pair("velocity", 1, 0)}${collisions()}\n${members.join("\n")}`);
}

/** The same members in the short form. */
export function shortMembersOneByOne(count: number): string {
  const members = Array.from({ length: count }, (_, n) => `<member position="${(n * 7) % 1000}, ${(n * 13) % 800}"/>`);
  const group = `<group name="g" vx="1" enabled="true"><rectangle width="4" height="4"/>\n${members.join("\n")}</group>`;
  return `<tagcade><window name="bench" width="1000" height="800"/>${group}</tagcade>`;
}
