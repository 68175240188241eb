import "./styles/base.css";
import "./styles/layout.css";
import "./styles/dialogs.css";
import "./styles/editor.css";
import "./styles/painter.css";
import "./styles/play.css";
import "./styles/inspector.css";
import { attempt } from "./page/notices.js";
import { dragObject } from "./wiring/dragging.js";
import { wireEditCommands } from "./wiring/edit-commands.js";
import { wireFileCommands } from "./wiring/file-commands.js";
import { wireOpenCommands } from "./wiring/open-commands.js";
import { wirePainter } from "./wiring/painting.js";
import { wireProjectCommands } from "./wiring/project-commands.js";
import { wireShareCommands } from "./wiring/share-commands.js";
import { Workspace } from "./wiring/workspace.js";

const workspace = new Workspace();
const visit = (): Promise<void> => attempt(() => workspace.visit(location.hash.slice(1)));

wireProjectCommands(workspace);
wireOpenCommands(workspace);
wireFileCommands(workspace);
wireShareCommands(workspace);
wireEditCommands(workspace);
wirePainter(workspace);
workspace.gamePane.onGrab = (name, event) => dragObject(workspace, name, event);
addEventListener("hashchange", visit);
visit().then(() => document.activeElement === document.body && workspace.gamePane.display.focus());
