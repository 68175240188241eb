import { explore } from "@tagcade/explore";
import { importPlugins } from "../project/plugins.js";
import type { SearchReport, SearchRequest } from "./messages.js";

const post = (news: SearchReport): void => postMessage(news);

addEventListener("message", async ({ data: { definition, plugins, ...options } }: MessageEvent<SearchRequest>) => {
  try {
    const result = await explore(definition, {
      ...options,
      plugins: await importPlugins(plugins),
      onProgress: (progress) => post({ type: "progress", progress }),
    });
    post({ type: "result", progress: result });
  } catch (error) {
    post({ type: "failure", message: error instanceof Error ? error.message : String(error) });
  }
});
