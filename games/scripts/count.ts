// Prints the table of docs/groups.md: how much shorter the shipped games are for their groups.

import { readFileSync } from "node:fs";
import { type Element, parse } from "./element.js";
import { COUNTED, tabulate } from "./savings.js";

const read = (name: string): Element => parse(readFileSync(new URL(`../${name}.xml`, import.meta.url), "utf8"));

console.log(tabulate(COUNTED.map((name) => [name, read(name)])));
