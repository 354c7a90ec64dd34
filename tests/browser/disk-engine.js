// The browser's engine on a built site, without a browser.
import fs from "node:fs";
import path from "node:path";
import vm from "node:vm";

/** `loaded` has the size of each script that it has run, and `run` evaluates code beside it. */
export async function diskEngine(site) {
  const context = vm.createContext({ atob, Blob, DecompressionStream, Response, TextEncoder, structuredClone });
  const loaded = new Map();
  const load = async (name) => {
    if (loaded.has(name)) return;
    const script = fs.readFileSync(path.join(site, `static/${name}.js`));
    loaded.set(name, script.length);
    vm.runInContext(script.toString(), context, name);
  };
  await load("search-engine");
  const run = (code) => vm.runInContext(code, context);
  const engine = await run("SearchEngine").open(load);
  return { loaded, load, run, count: (query) => engine.count(query), search: async (query) => JSON.parse(JSON.stringify(await engine.search(query))) };
}

/** What the server at `root` answers. */
export async function served(root, query) {
  return (await fetch(`${root}api/search?${new URLSearchParams(query)}`)).json();
}
