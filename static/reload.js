// During `refsite serve --watch`: reloads the page after each good build, and shows why a build failed.
(() => {
  "use strict";

  const RETRY_MS = 1000;
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const endpoint = new URL("../api/changes", script.src);
  // fetch() refuses an address that holds a password, and the browser sends the one it knows anyway.
  endpoint.username = endpoint.password = "";

  // The build that this page came from. Where the browser doesn't tell, it is the first that we hear of.
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  let build = navigation?.serverTiming?.find((entry) => entry.name === "build")?.description;
  let seen = "";
  let listening = new AbortController();
  /** @type {HTMLElement | undefined} */
  let panel;

  /**
   * Styled here, so that it shows whatever the edit did to the theme.
   * @param {string} tag
   * @param {string} style
   * @param {...(string | Node)} content
   */
  function element(tag, style, ...content) {
    const made = document.createElement(tag);
    made.style.cssText = `all: revert; ${style}`;
    made.append(...content);
    return made;
  }

  /** @param {string | null} problem */
  function show(problem) {
    panel?.remove();
    if (problem === null) return;
    const close = element("button", "float: right; font: inherit", "Close");
    panel = element(
      "div",
      `position: fixed; inset: auto 0 0; z-index: 1000; max-height: 60vh; overflow: auto; padding: 1rem 1.5rem;
       border-top: 4px solid #f0616d; background: #24161a; color: #fdf2f3; font: 15px/1.5 system-ui, sans-serif`,
      close,
      element("strong", "", "The build failed. This is the last good version of the page."),
      element("pre", "margin: 0.75rem 0 0; font: 13px/1.5 ui-monospace, monospace; overflow-x: auto", problem),
    );
    panel.setAttribute("role", "alert");
    close.addEventListener("click", () => show(null));
    document.body.append(panel);
  }

  /** @param {AbortSignal} signal */
  async function listen(signal) {
    while (!signal.aborted) {
      try {
        const answer = await fetch(`${endpoint}?seen=${seen}`, { signal, cache: "no-store" });
        /** @type {{id: string, build: string, problem: string | null}} */
        const news = await answer.json();
        build ??= news.build;
        if (news.build !== build) return location.reload();
        if (news.id !== seen) show(news.problem);
        seen = news.id;
      } catch {
        // The server is away. When it is back, its build will differ.
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
  }

  // A browser keeps only six connections to a host, so hidden tabs give theirs up, and catch up when shown.
  function follow() {
    listening.abort();
    listening = new AbortController();
    if (!document.hidden) void listen(listening.signal);
  }

  document.addEventListener("visibilitychange", follow);
  follow();
})();
