// An editor's own file, given where a game or a world was wanted.

/** What the file is and what to write instead, if it is Tiled's or Aseprite's. Ask only of one that has no root of ours. */
export function explainEditorFile(path: string, text: string): string | undefined {
  const name = path.split(/[/\\]/).at(-1);
  const isJson = /^\s*\{/.test(text);
  if (isJson && /\.world$/i.test(path) && /"(?:maps|patterns|world)"/.test(text))
    return 'this is Tiled\'s own .world file, which is no Tagcade world; in a game, give a <group> a <map path="…"/> for each of its maps';
  if (/\.(?:tsx|tsj|tx|tj)$/i.test(path))
    return 'this is a tileset or a template of Tiled\'s, not a game; in a game, give a <group> a <map path="…"/> for a map that uses it';
  if (/\.tm[xj]$/i.test(path) || (isJson && text.includes('"orientation"')))
    return `this is a Tiled map, not a game; in a game, write <group name="level"><map path="${name}"/></group>`;
  if (/\.ase(?:prite)?$/i.test(path))
    return `this is an Aseprite file, not a game; in a game, write <sheet name="art" path="${name}"/>`;
  return undefined;
}
