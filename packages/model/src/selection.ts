/** The parts of an object that names select it by. */
export interface Named {
  readonly name: string;
  readonly groups: readonly string[];
  readonly grid?: string;
}

/** The indexes from `start` up to, but not including, `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/**
 * The object of that name, or every member and cell under that group or grid, in order.
 *
 * @example
 * selectObjects(definition, "logrow3").map((log) => log.name); // ["logrow3.1", "logrow3.2", "logrow3.3"]
 */
export function selectObjects<T extends Named>(definition: { readonly objects: readonly T[] }, name: string): T[] {
  return definition.objects.filter(
    (object) => object.name === name || object.grid === name || object.groups.includes(name),
  );
}

/** What `selectObjects` gives for every name at once, as spans of `objects`. */
export function indexNames(objects: readonly Named[]): Map<string, Span> {
  const spans = new Map<string, { start: number; end: number }>();
  let open: { start: number; end: number }[] = [];
  objects.forEach(({ name, groups, grid }, index) => {
    const extend = (selector: string): { start: number; end: number } => {
      const span = spans.get(selector) ?? { start: index, end: index };
      span.end = index + 1;
      spans.set(selector, span);
      return span;
    };
    // The members of a group share one list, and so need no lookups.
    if (groups === objects[index - 1]?.groups) for (const span of open) span.end = index + 1;
    else open = groups.map(extend);
    if (grid !== undefined) extend(grid);
    spans.set(name, { start: index, end: index + 1 });
  });
  return spans;
}
