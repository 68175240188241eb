import { mapSprite, spriteSize, type TreeNode } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { quote } from "../diagnostics/wording.js";
import { SELF } from "../expressions/written.js";
import type { Draft } from "../groups/draft.js";
import { isOldField, splits } from "../names/built-in.js";
import type { Scope } from "../names/scope.js";
import type { StartingValues } from "../values/starting.js";

/** Warns of a variable that takes the name by which a property of an object would be read and set. */
export function checkHiddenProperties(
  drafts: readonly Draft[],
  scope: Scope,
  starting: StartingValues,
  report: Report,
): void {
  const warn = (node: TreeNode, name: string, field: string, whose: string): void => {
    const fault = `the variable ${quote(name)} hides the ${field} of ${whose}, which can then be neither read nor set by that name`;
    report.add(
      "hidden-property",
      node.source,
      `${fault}; rename the variable, as to ${quote(renamed(name, field))}`,
      name,
    );
  };

  let checked: Draft["traits"]["variables"] | undefined;
  for (const draft of drafts) {
    if (draft.traits.variables === checked) continue;
    checked = draft.traits.variables;
    for (const [name, node] of checked) {
      if (isOldField(name) && hides(node, name, draft, starting)) warn(node, name, name, quote(draft.name));
    }
  }
  for (const [name, node] of scope.globals) {
    for (const { owner, name: field } of splits(name).filter((way) => isOldField(way.name))) {
      const draft = scope.first(owner);
      if (owner === SELF) warn(node, name, field, "every object");
      else if (draft && hides(node, field, draft, starting)) warn(node, name, field, quote(owner));
    }
  }
}

const renamed = (name: string, field: string): string => `${name.slice(0, -field.length)}my_${field}`;

/** Nothing is lost where the object has no heading, or where the variable gives the size that it hides. */
function hides(variable: TreeNode, field: string, draft: Draft, starting: StartingValues): boolean {
  if (field === "heading") return draft.traits.heading !== undefined;
  if (field !== "width" && field !== "height") return true;
  const [value, sprite] = [starting.value(variable, draft), draft.looks.first?.sprite];
  if (typeof value !== "number" || !sprite) return false;
  const settled = mapSprite(sprite, (measure) => {
    const number = starting.value(measure, draft);
    return typeof number === "number" ? number : Number.NaN;
  });
  const side = spriteSize(settled, [])[field];
  return side > 0 && side !== value;
}
