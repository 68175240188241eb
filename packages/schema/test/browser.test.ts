import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { describeInBrowser } from "@tagcade/testing/browser";
import { build } from "esbuild";
import { expect, test } from "vitest";

describeInBrowser("validate in a browser", (openPage) => {
  test("falls back to WebAssembly, and gives the same diagnostics", async () => {
    const { outputFiles } = await build({
      entryPoints: [fileURLToPath(new URL("../src/index.ts", import.meta.url))],
      outdir: "unwritten",
      bundle: true,
      splitting: true,
      format: "esm",
      write: false,
      loader: { ".xsd": "text" },
      // libxml2-wasm imports this only under Node.
      external: ["module", "node:module"],
    });
    const page = await openPage();
    await page.route("**", (route) => {
      const file = outputFiles.find(({ path }) => basename(path) === basename(route.request().url()));
      return route.fulfill({ contentType: file ? "text/javascript" : "text/html", body: file?.text ?? "" });
    });
    await page.goto("http://localhost/");
    const text = readFileSync(new URL("every-tag.xml", import.meta.url), "utf8").replace(">pixel<", ">exact<");
    const bytes = `new TextEncoder().encode(${JSON.stringify(text)})`;
    expect(await page.evaluate(`import("/index.js").then(({ validate }) => validate(${bytes}))`)).toMatchObject([
      { message: '<type> must be box or pixel, not "exact"', line: 25, column: 32 },
    ]);
  });
});
