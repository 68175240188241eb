import type { Origin, Source } from "@tagcade/loader";
import { make } from "../page/dom.js";
import { baseName } from "../project/paths.js";
import { childOf, fieldOf, figure } from "./nodes.js";
import type { StartingValue } from "./origins.js";
import type { Quoter } from "./quote.js";

function giverName({ giver, node, path }: Origin): string {
  if (giver.tag === "group") return `group ${fieldOf(giver, "name")}`;
  if (path[0] === "attachment") return "the gib above";
  // An include's value is its path.
  const file =
    node.type === "imported-puppet" ? node.value : ["world", "puppet", "gib"].includes(giver.tag) && giver.value;
  return typeof file === "string" && file !== "" ? baseName(file) : `the ${giver.tag}`;
}

/** A row for each value, and one more for each step that is added to it. Each giver leads to its place. */
export function originTable(values: readonly StartingValue[], quoter: Quoter, goTo: (to: Source) => void): HTMLElement {
  function written({ node, times, path }: Origin): string {
    if (node.tag === "map") return times === undefined ? "" : "its place on the map";
    if (node.type === "imported-puppet") return "";
    if (node.tag === "grid") return `+ ${times} × cell`;
    if (times !== undefined) return `+ ${times} × gap of ${quoter.text(node)}`;
    if (node.tag === "collision") return quoter.attributes(node) || "any touch";
    if (node.tag === "input" || node.tag === "hitbox") return quoter.attributes(node);
    if (path[0] === "draw") return quoter.attributes(node) || quoter.text(node);
    if (node.tag === "cx" || node.tag === "cy") return `a middle of ${quoter.text(node)}`;
    const period = node.tag === "timer" && (childOf(node, "every") ?? childOf(node, "after"));
    if (period) return `${period.tag} ${quoter.text(period)} s`;
    const isPlain = node.children.every(({ tag }) => tag === "random") || typeof node.value === "string";
    return isPlain && node.tag !== "row" ? quoter.text(node) : "";
  }

  const rows = values.flatMap(({ label, value, terms }) =>
    terms.map((term, at) => {
      const text = written(term);
      const known = at > 0 || typeof value === "object" ? undefined : value;
      const shown = typeof known === "number" ? figure(known) : String(known ?? text);
      const cell = make("td", {}, make("span", { className: at > 0 ? "about" : "" }, shown));
      if (/^#[\da-f]{6}(?:[\da-f]{2})?$/.test(shown))
        cell.firstElementChild?.setAttribute("style", `--swatch:${shown}`);
      if (text !== "" && text !== shown)
        cell.append(" ", make("span", { className: "about" }, `= ${text.replace(/^\+ /, "")}`));
      const { source } = term.node;
      const className = term.giver.tag === "group" ? "giver inherited" : "giver";
      const giver = make(
        "button",
        { className, title: `Line ${source.line}`, onclick: () => goTo(source) },
        giverName(term),
      );
      return make("tr", {}, make("th", { scope: "row" }, at > 0 ? "" : label), cell, make("td", {}, giver));
    }),
  );
  return make("table", { ariaLabel: "Starting values" }, make("tbody", {}, ...rows));
}
