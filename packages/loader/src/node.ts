export { loadGameFile, loadWorldFile } from "./load-file.js";
