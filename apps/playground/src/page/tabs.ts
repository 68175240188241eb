import type { Diagnostic } from "@tagcade/loader";
import { baseName, folderOf, relative } from "../project/paths.js";
import { findFile, type Project } from "../project/project.js";
import { byId, make } from "./dom.js";

export interface Tabs {
  show(project: Project, shown: string, diagnostics: readonly Diagnostic[]): void;
}

/** One tab for each file. The arrow keys move among them. */
export function createTabs(onChoose: (path: string) => void): Tabs {
  const list = byId("tabs");
  let paths: string[] = [];
  let current = "";

  list.addEventListener("keydown", (event) => {
    const at = paths.indexOf(current);
    const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    onChoose(paths.at(next % paths.length) ?? current);
  });

  return {
    show(project, shown, diagnostics) {
      const hadFocus = list.contains(document.activeElement);
      const faulty = new Set(diagnostics.map(({ file }) => findFile(project, file)));
      paths = [...new Set([project.main, ...project.files.keys()])];
      current = shown;
      const names = paths.map(baseName);
      const labelOf = (path: string): string =>
        names.indexOf(baseName(path)) === names.lastIndexOf(baseName(path))
          ? baseName(path)
          : relative(folderOf(project.main), path);
      const tabs = paths.map((path) => {
        const properties = {
          role: "tab",
          title: path,
          className: faulty.has(path) ? "faulty" : "",
          ariaSelected: String(path === shown),
          tabIndex: path === shown ? 0 : -1,
          onclick: () => onChoose(path),
        };
        return make("button", properties, labelOf(path));
      });
      list.replaceChildren(...tabs);
      const tab = tabs[paths.indexOf(shown)];
      if (hadFocus) tab?.focus();
      else if (tab && tabs.length > 1) list.scrollLeft = tab.offsetLeft - list.clientWidth / 2;
    },
  };
}
