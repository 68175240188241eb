import { byId } from "./dom.js";
import { attempt } from "./notices.js";

/** Runs each command when the button with its id is clicked, and closes the menu that the button is in. */
export function wireButtons(commands: Readonly<Record<string, () => unknown>>): void {
  for (const [id, command] of Object.entries(commands)) {
    byId(id).addEventListener("click", () => {
      byId(id).closest<HTMLElement>("[popover]")?.hidePopover();
      attempt(command);
    });
  }
}
