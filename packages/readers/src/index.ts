export { readers } from "./readers.js";
