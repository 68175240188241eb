// What a `<game>` needs so as to mean the same under the other root.

import type { Size } from "@tagcade/model";
import { childNamed, createElement, type Element } from "../xml/element.js";

/** `area` is given if its maps would otherwise make it grow. */
export function upgradeRoot(root: Element, area: Size | undefined): void {
  root.tag = "tagcade";
  root.attributes.set("touches", "velocity");
  for (const [name, value] of root.attributes)
    if (/schemaLocation$/i.test(name)) root.attributes.set(name, upgradeHint(value));
  if (area) childNamed(root, "window")?.children.push(createElement("area", `${area.width}, ${area.height}`));
}

/** A DOCTYPE names the root, and an `xml-model` the schema. */
export function upgradeRemark(markup: string): string {
  return markup.startsWith("<?xml-model") ? upgradeHint(markup) : markup.replace(/^(<!DOCTYPE\s+)game\b/, "$1tagcade");
}

const upgradeHint = (hint: string): string => hint.replace(/(?<![\w.-])tagcade\.xsd\b/, "tagcade-short.xsd");
