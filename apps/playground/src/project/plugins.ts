// The only code that a project can call on. A name that is not shipped finds nothing.

import shipped from "shipped:plugins";
import type { Plugin } from "@tagcade/core";

export const SHIPPED_PLUGINS: readonly string[] = [...shipped.keys()];

const named = (names: readonly string[]): typeof shipped =>
  new Map([...shipped].filter(([name]) => names.includes(name)));

export function importPlugins(names: readonly string[]): Promise<Plugin[]> {
  return Promise.all([...named(names).values()].map(async ({ module }) => (await module()).default));
}

/** The source of each, by its name, which is a path. */
export async function pluginTexts(names: readonly string[]): Promise<Map<string, string>> {
  const texts = [...named(names)].map(
    async ([name, { text }]): Promise<[string, string]> => [name, (await text()).default],
  );
  return new Map(await Promise.all(texts));
}
