import type { GameDefinition, ObjectDefinition, Sprite } from "@tagcade/model";
import { expressionHolders, walk } from "../../definition/words.js";

const isAge = (node: object): boolean => "op" in node && "name" in node && node.name === "age";

const isOwn = (node: object): boolean => "owner" in node && node.owner === "self";

const livesIn = (sprite: Sprite): (object | undefined)[] => [
  sprite.if,
  sprite.kind === "image" ? sprite.frame : sprite.kind === "template" ? sprite.letters : undefined,
];

const runsByAge = (sprite: Sprite): boolean =>
  sprite.if !== undefined && sprite.kind === "image" && sprite.interval !== undefined;

/** Gives whether an object's age is counted. Where objects only draw by their own age, the others' is not. */
export function agedIn(definition: GameDefinition): (own: ObjectDefinition) => boolean {
  /** Live values, and whole `<draw>`s, that read their own object's age and no other. */
  const byOwnAge = new Set<object>();
  const tried = new Set<object>();
  function readsOwnAge(part: object | undefined): boolean {
    if (!part) return false;
    if (!tried.has(part)) {
      tried.add(part);
      const ages: object[] = [];
      walk(part, (node) => isAge(node) && ages.push(node));
      if (ages.length > 0 && ages.every(isOwn)) byOwnAge.add(part);
    }
    return byOwnAge.has(part);
  }
  const aged = new Set(
    definition.objects.filter(
      ({ draw, sprites }) =>
        [draw, ...sprites.flatMap(livesIn)].filter(readsOwnAge).length > 0 || sprites.some(runsByAge),
    ),
  );
  let isAnyRead = aged.size === 0;
  if (!isAnyRead)
    walk(
      expressionHolders(definition),
      (node) => {
        isAnyRead ||= isAge(node);
      },
      byOwnAge,
    );
  return (own) => isAnyRead || aged.has(own);
}
