// During `refsite serve --watch`: reloads the page after each good build, and shows why a build failed, and the
// warnings of the open page.
(() => {
  "use strict";

  const RETRY_MS = 1000;
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const endpoint = new URL("../api/changes", script.src);
  // fetch() refuses an address that holds a password, and the browser sends the one it knows anyway.
  endpoint.username = endpoint.password = "";

  const page = location.pathname.slice(new URL("..", script.src).pathname.length);
  const FOLDED_KEY = "refsite-warnings-folded";

  /** @typedef {{is_error: boolean, place: string | null, message: string, hint: string | null}} Notice */
  /** @typedef {{total: number, listed: Notice[]}} Warnings */

  // The server sends a stand-in for a page whose template fails.
  const failure = document.querySelector("main > pre[id='preview:failure']");
  failure?.remove();

  // The build that this page came from. Where the browser doesn't tell, it is the first that we hear of.
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  let build = navigation?.serverTiming?.find((entry) => entry.name === "build")?.description;
  let seen = "";
  let listening = new AbortController();
  /** @type {HTMLElement | undefined} */
  let panel;
  /** @type {HTMLElement | undefined} */
  let warningsPanel;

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

  /** @param {string | null} problem Why the last build failed. */
  function showProblem(problem) {
    panel?.remove();
    const text = problem ?? failure?.textContent;
    if (!text) return;
    let heading = "A template fails on this page.";
    if (problem) heading = failure ? "The build failed." : "The build failed. This is the last good version of the page.";
    const close = element("button", "float: right; font: inherit", "Close");
    panel = element(
      "div",
      `position: fixed; inset: auto 0 0; z-index: 1000; max-height: 60vh; overflow: auto; padding: 1rem 1.5rem;
       border-top: 4px solid #f0616d; background: #24161a; color: #fdf2f3; font: 15px/1.5 system-ui, sans-serif`,
      close,
      element("strong", "", heading),
      element("pre", "margin: 0.75rem 0 0; font: 13px/1.5 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere", text),
    );
    panel.setAttribute("role", "alert");
    close.addEventListener("click", () => panel?.remove());
    document.body.append(panel);
  }

  /** @type {(text: string) => (string | Node)[]} Backticks mark code. */
  const prose = (text) => text.split("`").map((part, at) => (at % 2 ? element("code", "font: 0.92em ui-monospace, monospace", part) : part));

  /** @param {Notice} notice */
  function noticeItem({ is_error, place, message, hint }) {
    const muted = "color: light-dark(#5c5340, #c9bea6)";
    return element(
      "li",
      "padding: 0.5rem 0; border-top: 1px solid light-dark(#e9d9b0, #4a3f27)",
      element("div", `font: 12px/1.5 ui-monospace, monospace; ${muted}`, place ?? ""),
      element("div", "", is_error ? element("strong", "", "Error: ") : "", ...prose(message)),
      element("div", muted, ...prose(hint ?? "")),
    );
  }

  /**
   * Whether the writer wants the warnings folded, which outlasts reloads. On a narrow screen they would cover the text.
   * @param {boolean} [choice]
   */
  function isFolded(choice) {
    try {
      if (choice !== undefined) sessionStorage.setItem(FOLDED_KEY, String(choice));
      return JSON.parse(sessionStorage.getItem(FOLDED_KEY) ?? String(innerWidth < 900));
    } catch {
      return true;
    }
  }

  /** @param {Warnings} warnings */
  function showWarnings({ total, listed }) {
    if (!total || warningsPanel) return;
    const noun = listed.some((notice) => notice.is_error) ? "problem" : "warning";
    const summary = element("summary", "padding: 0.35rem 0.8rem; font-weight: 600; cursor: pointer", `${total} ${noun}${total > 1 ? "s" : ""} for this page`);
    const list = element("ul", "max-height: 30vh; margin: 0; padding: 0 0.8rem; overflow-y: auto; list-style: none", ...listed.map(noticeItem));
    if (total > listed.length) list.append(element("li", "padding: 0.5rem 0", `And ${total - listed.length} more. `, ...prose("`refsite check --verbose` lists all.")));
    // So that the keyboard can scroll it.
    list.tabIndex = 0;
    const details = element("details", "", summary, list);
    details.toggleAttribute("open", !isFolded());
    summary.addEventListener("click", () => isFolded(details.hasAttribute("open")));
    warningsPanel = element(
      "aside",
      `position: fixed; inset: auto 0.75rem 0.75rem auto; z-index: 2; max-width: min(26rem, 100vw - 2rem);
       border: 1px solid light-dark(#d9b45c, #8a6d2b); border-radius: 8px; box-shadow: 0 2px 12px #0003; overflow-wrap: anywhere;
       background: light-dark(#fffaec, #2a2416); color: light-dark(#2b2414, #f3ecdb); font: 13px/1.45 system-ui, sans-serif`,
      details,
    );
    warningsPanel.ariaLabel = "Warnings";
    document.body.append(warningsPanel);
  }

  /** @param {AbortSignal} signal */
  async function listen(signal) {
    while (!signal.aborted) {
      try {
        const answer = await fetch(`${endpoint}?${new URLSearchParams({ seen, page })}`, { signal, cache: "no-store" });
        /** @type {{id: string, build: string, problem: string | null, warnings: Warnings}} */
        const news = await answer.json();
        build ??= news.build;
        if (news.build !== build) return location.reload();
        if (news.id !== seen) showProblem(news.problem);
        showWarnings(news.warnings);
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

  addEventListener("beforeprint", () => warningsPanel?.remove());
  addEventListener("afterprint", () => warningsPanel && document.body.append(warningsPanel));
  document.addEventListener("visibilitychange", follow);
  follow();
})();
