// The only code that a project can call on. A name that is not shipped finds nothing.

import shipped from "shipped:plugins";
import type { Plugin } from "@tagcade/core";

const named = (names: readonly string[]): NonNullable<ReturnType<typeof shipped.get>>[] =>
  [...shipped].flatMap(([name, plugin]) => (names.includes(name) ? plugin : []));

export function importPlugins(names: readonly string[]): Promise<Plugin[]> {
  return Promise.all(named(names).map(async ({ module }) => (await module()).default));
}

export function pluginTexts(names: readonly string[]): Promise<string[]> {
  return Promise.all(named(names).map(async ({ text }) => (await text()).default));
}
