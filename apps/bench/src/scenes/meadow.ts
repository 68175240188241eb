import type { WorldDefinition } from "@tagcade/core";
import { loadWorld } from "@tagcade/loader";
import { wind } from "./wind.js";

const JOINTS = 5;

/** Rows of fifty blades of grass, each of five joints. */
export async function meadowOf(blades: number): Promise<WorldDefinition> {
  const joint =
    "<joint><name>stem</name><limits><min>-20</min><max>20</max></limits><gib><thickness>0.6</thickness><color>#5c4</color><output><position>0 -2</position></output></gib>";
  const blade = `<puppet><name>blade</name>${joint.repeat(JOINTS)}${"</joint>".repeat(JOINTS)}</puppet>`;
  const places = Array.from(
    { length: blades },
    (_, n) =>
      `<joint><position>${(n % 50) * 3} ${Math.floor(n / 50) * 4}</position><puppet>blade.puppet</puppet></joint>`,
  );
  const read = async (): Promise<Uint8Array> => new TextEncoder().encode(blade);
  return (await loadWorld(`<world>${places.join("\n")}<bench-wind/></world>`, { read, plugins: [wind] })).definition;
}
