import blank from "../../starters/blank.xml?raw";
import maze from "../../starters/maze.xml?raw";
import platformer from "../../starters/platformer.xml?raw";
import puppet from "../../starters/puppet.world?raw";
import shooter from "../../starters/shooter.xml?raw";
import { ask } from "../page/dialogs.js";
import { make } from "../page/dom.js";
import { numbered } from "../project/paths.js";
import { type Project, rootTagOf } from "../project/project.js";
import { escaped } from "../text/scan.js";

const STARTERS = [
  { title: "Platformer", about: "Run and jump through a level, and gather its coins", text: platformer },
  { title: "Maze", about: "Seen from above, with a ghost that chases", text: maze },
  { title: "Shooter", about: "A ship, shots and falling rocks", text: shooter },
  { title: "Blank", about: "A window, and one square that moves", text: blank },
  { title: "World", about: "A puppet of three joints that waves", text: puppet },
];

/** A project from a starter's text. Its file and its title take the name. */
export function projectFrom(text: string, name: string): Project {
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "game";
  const main = `${stem}.${rootTagOf(text) === "world" ? "world" : "xml"}`;
  const titled = text.replace(/(?<=<(?:window|world) name=")[^"]*/, () => escaped(name).replaceAll('"', "&quot;"));
  return { main, files: new Map([[main, titled]]), plugins: [], name };
}

/** `check` throws a `Refusal` for a name that cannot be had. */
export function askForStarter(
  taken: readonly string[],
  check: (name: string) => void,
  start: (project: Project) => void,
): void {
  const choices = STARTERS.map((_, at) => make("input", { type: "radio", name: "starter", checked: at === 0 }));
  const cards = STARTERS.map(({ title, about }, at) =>
    make("label", { className: "tile" }, choices[at] ?? "", make("b", {}, title), make("small", {}, about)),
  );
  ask({
    title: "A new project",
    label: "Its name",
    value: numbered("My game", (name) => taken.includes(name)),
    action: "Start",
    more: make("fieldset", { className: "tiles", ariaLabel: "Starter" }, ...cards),
    accept(name) {
      check(name);
      return () => start(projectFrom(STARTERS[choices.findIndex(({ checked }) => checked)]?.text ?? blank, name));
    },
  });
}
