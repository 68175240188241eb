#!/usr/bin/env node
import { loadProgram } from "./program.js";

const { main } = loadProgram();
main(process.argv.slice(2)).then((status) => {
  process.exitCode = status;
});
