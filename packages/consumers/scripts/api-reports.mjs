import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { PUBLISHED } from "./published.mjs";

/** API Extractor's report of each typed entry, as it was last built, by the name of its file in api/. */
export function apiReports() {
  const scratch = mkdtempSync(join(tmpdir(), "tagcade-api-"));
  const configs = PUBLISHED.flatMap(({ folder, manifest }) =>
    Object.entries(manifest.exports ?? {})
      .filter(([, { types }]) => types)
      .map(([entry, { types }]) => configOf(folder, join(basename(folder), entry).replace(/\W/g, "-"), types, scratch)),
  );
  try {
    const additionalEntryPoints = configs.map((config) => config.mainEntryPointFilePath);
    const compilerState = CompilerState.create(configs[0], { additionalEntryPoints });
    return new Map(
      configs.map((config) => {
        const errors = [];
        const messageCallback = (message) => {
          if (message.logLevel === "error") errors.push(message.formatMessageWithLocation());
          message.handled = true;
        };
        Extractor.invoke(config, { compilerState, localBuild: true, messageCallback });
        if (errors.length > 0) throw new Error(errors.join("\n"));
        return [basename(config.reportFilePath), readFileSync(config.reportTempFilePath, "utf8")];
      }),
    );
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function configOf(folder, name, types, scratch) {
  const compilerOptions = { module: "nodenext", target: "es2023", strict: true, types: ["node"] };
  return ExtractorConfig.prepare({
    packageJsonFullPath: join(folder, "package.json"),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: join(folder, types),
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [types] } },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: scratch,
        reportTempFolder: join(scratch, "new"),
        // A type that a public name uses is public too, whether or not it can be imported.
        includeForgottenExports: true,
      },
      messages: { compilerMessageReporting: { default: { logLevel: "error" } } },
    },
  });
}
