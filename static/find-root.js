// Part of 404.html where there is no `base_url`. A host shows that page at any address, so it looks for the site's root
// in the folders above, and only then loads the styles and scripts that are there.
(() => {
  "use strict";

  const MAX_DEPTH = 32;
  const { mark, id } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
  const here = new URL(".", location.href).href;

  /**
   * Innermost first, so that nothing above the site is asked. The mark is read as text, and never run.
   * @returns {Promise<string | undefined>}
   */
  async function findRoot() {
    if (location.protocol === "file:") return here;
    const folders = location.pathname.split("/").slice(0, -1).slice(0, MAX_DEPTH);
    for (; folders.length; folders.pop()) {
      const root = `${location.origin}${folders.join("/")}/`;
      const answer = await fetch(root + mark, { mode: "same-origin", cache: "no-cache" }).catch(() => {});
      if (answer?.ok && (await answer.text()).trim() === id) return root;
    }
  }

  /** @type {(within: ParentNode, selector: string, root: string) => Element[]} Gives the elements that it changed. */
  function startAt(within, selector, root) {
    return [...within.querySelectorAll(selector)].filter((element) => {
      const name = ["href", "src", "action"].find((own) => element.hasAttribute(own));
      const address = name && element.getAttribute(name);
      if (!address || /^([/#?]|[a-z][a-z\d+.-]*:)/i.test(address)) return false;
      element.setAttribute(name, root + address);
      return true;
    });
  }

  /** @param {Element} script Runs a copy of it, after those before it. */
  function run(script) {
    const copy = Object.assign(document.createElement("script"), { async: false, text: script.textContent });
    for (const { name, value } of script.attributes) copy.setAttribute(name, value);
    document.head.append(copy);
  }

  /** @param {string | undefined} root */
  async function settle(root) {
    // The address is outside the site, so the host's own front page is the nearest thing to a home.
    if (!root) return void startAt(document, "a, form", `${location.origin}/`);
    document.documentElement.dataset.root = root;
    const moved = root === here ? [] : startAt(document, "[href], [src], [action]", root);
    const template = /** @type {HTMLTemplateElement} */ (document.getElementById("root:assets"));
    startAt(template.content, "[href], [src]", root);
    const sheets = [...template.content.querySelectorAll("link[rel=stylesheet]")];
    const loaded = sheets.map((sheet) => new Promise((resume) => sheet.addEventListener("load", resume)));
    const scripts = [...template.content.querySelectorAll("script"), ...moved.filter((element) => element.matches("script"))];
    scripts.forEach((script) => script.remove());
    template.replaceWith(template.content);
    scripts.forEach(run);
    await Promise.all(loaded);
    document.getElementById("root:styles")?.remove();
  }

  const root = findRoot();
  addEventListener("DOMContentLoaded", () => root.then(settle));
})();
