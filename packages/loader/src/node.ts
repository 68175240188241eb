export { loadGameFile } from "./load-game-file.js";
