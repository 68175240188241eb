export { isPuppetFile, readers } from "./readers.js";
