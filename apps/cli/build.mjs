import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const shared = { bundle: true, format: "esm", target: "es2023", metafile: true, logLevel: "warning" };

rmSync("dist", { recursive: true, force: true });

// Each command is a chunk of its own, so that starting one does not parse the others.
const program = await build({
  ...shared,
  entryPoints: ["src/tagcade.ts"],
  outdir: "dist",
  platform: "node",
  splitting: true,
  // A bundled package that is split into chunks imports some only for their order.
  logOverride: { "ignored-bare-import": "silent" },
  external: Object.keys(manifest.optionalDependencies),
  define: { VERSION: JSON.stringify(manifest.version) },
  // Bundled CommonJS needs a `require` to reach Node's own modules.
  banner: { js: "const require = (name) => process.getBuiltinModule(name);" },
});
const page = await build({ ...shared, entryPoints: ["src/page/page.ts"], outdir: "dist/assets", minify: true });
chmodSync("dist/tagcade.js", 0o755);

cpSync("assets", "dist/assets", { recursive: true });
cpSync(fileURLToPath(import.meta.resolve("@tagcade/schema/tagcade.xsd")), "dist/assets/tagcade.xsd");
const games = "node_modules/@tagcade/games";
for (const name of readdirSync(games).filter((name) => /^(games\.json|assets)$|\.(xml|png|jpe?g)$/.test(name))) {
  cpSync(join(games, name), join("dist/games", name), { recursive: true });
}

const inputs = Object.keys({ ...program.metafile.inputs, ...page.metafile.inputs });
const bundled = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
const licences = [...bundled].sort().flatMap((folder) =>
  readdirSync(folder)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(join(folder, file), "utf8")}`),
);
writeFileSync("dist/LICENSES.txt", licences.join("\n\n"));
