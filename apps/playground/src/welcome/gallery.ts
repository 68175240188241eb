import examples from "shipped:examples";
import pictures from "shipped:pictures";
import { openDialog } from "../page/dialogs.js";
import { make } from "../page/dom.js";
import { capitalized } from "../page/wording.js";

/** The shipped games and worlds, with their pictures. `visit` is given the address of the one that is chosen. */
export function showGallery(visit: (address: string) => void): void {
  function cardOf({ name, description }: (typeof examples)[number]): HTMLElement {
    const onclick = (): void => {
      dialog.close();
      visit(`example=${name}`);
    };
    const picture = make("img", { loading: "lazy", src: pictures[name] ?? "", alt: "" });
    return make(
      "button",
      { className: "tile", onclick },
      picture,
      make("b", {}, capitalized(name)),
      make("small", {}, description),
    );
  }
  const sections = Object.entries({ game: "Games", world: "Worlds of puppets" }).flatMap(([kind, title]) => [
    make("h3", {}, title),
    // The newest are listed last, and show the most.
    make(
      "div",
      { className: "tiles" },
      ...examples
        .filter((example) => example.kind === kind)
        .toReversed()
        .map(cardOf),
    ),
  ]);
  const dialog = openDialog("Gallery", "widest", ...sections);
}
