import "./styles/base.css";
import "./styles/layout.css";
import "./styles/editor.css";
import "./styles/play.css";
import "./styles/inspector.css";
import { byId } from "./page/dom.js";
import { attempt } from "./page/notices.js";
import { wireFileCommands } from "./wiring/file-commands.js";
import { wireShareCommands } from "./wiring/share-commands.js";
import { Workspace } from "./wiring/workspace.js";

const workspace = new Workspace();
const { editorPane, gamePane } = workspace;
const picker = byId<HTMLSelectElement>("picker");
const visit = (): Promise<void> => attempt(() => workspace.visit(location.hash.slice(1)));

function switchFocus(event: KeyboardEvent): void {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  event.stopPropagation();
  (byId("screen").contains(document.activeElement) ? editorPane.editor : gamePane).focus();
}

wireFileCommands(workspace);
wireShareCommands(workspace);
picker.addEventListener("change", () => {
  location.hash = picker.value;
  gamePane.invite();
});
byId("delete-draft").addEventListener("click", () => attempt(() => workspace.deleteDraft()));
addEventListener("keydown", switchFocus, { capture: true });
addEventListener("hashchange", visit);
visit().then(() => document.activeElement === document.body && gamePane.focus());
