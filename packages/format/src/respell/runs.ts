// Wrappers that are shorter than what they save.

import type { Place } from "../words/place.js";
import { createElement, type Element } from "../xml/element.js";

/** Each run of `<show>`s becomes one list. */
export function joinLists(children: readonly Element[], parent: Place): Element[] {
  const joined: Element[] = [];
  let run: Element | undefined;
  for (const child of children) {
    const tag = parent.children.get(child.tag)?.wrapper ?? "";
    const attribute = parent.children.get(tag)?.word.short?.splits?.attribute;
    const word =
      attribute && child.attributes.size === 1 && child.children.length === 0 && child.attributes.get(attribute);
    const { before, after, isSpaced } = child;
    if (!word || /\s/.test(word)) {
      run = undefined;
      joined.push(child);
    } else if (run?.tag === tag && before.length + run.after.length === 0) {
      run.text += ` ${word}`;
      run.after = after;
    } else {
      run = { ...createElement(tag, word), before, after, isSpaced };
      joined.push(run);
    }
  }
  return joined;
}

/** Many lines of one name go back into a `<sprite>`, which says it once. */
export function joinNamed(children: readonly Element[], parent: Place): Element[] {
  if (children.length < 2 || children.some(({ tag }) => tag === "include")) return [...children];
  const wrapperOf = ({ tag, attributes }: Element): string | undefined => {
    const { wrapper = "", repeats } = parent.children.get(tag) ?? {};
    return repeats && attributes.has("name") && parent.children.get(wrapper)?.word.short?.wrapper === "named"
      ? wrapper
      : undefined;
  };
  const runs: Element[][] = [];
  for (const child of children) {
    const run = runs.at(-1);
    const isNext =
      run?.[0]?.tag === child.tag && wrapperOf(child) && run[0].attributes.get("name") === child.attributes.get("name");
    if (isNext) run.push(child);
    else runs.push([child]);
  }
  // A sprite must hold all the lines of its name.
  const runsOfName = new Map<string | undefined, number>();
  for (const [first] of runs) {
    const name = first?.attributes.get("name");
    runsOfName.set(name, (runsOfName.get(name) ?? 0) + 1);
  }
  return runs.flatMap((run) => {
    const [first] = run;
    const tag = first && wrapperOf(first);
    const name = first?.attributes.get("name") ?? "";
    if (
      !first ||
      !tag ||
      runsOfName.get(name) !== 1 ||
      (run.length - 1) * ` name="${name}"`.length <= `<${tag}> </${tag}> `.length
    )
      return run;
    const wrapper = {
      ...createElement(tag, "", [["name", name]]),
      children: run,
      before: first.before,
      isSpaced: first.isSpaced,
    };
    first.before = [];
    for (const each of run) each.attributes.delete("name");
    return wrapper;
  });
}
