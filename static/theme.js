// Runs before the first paint, so that a chosen theme never flashes and script-only controls never jump in.
(() => {
  "use strict";

  const html = document.documentElement;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const KEY = "refsite-theme";
  html.classList.add("js");

  /**
   * Storage throws where the browser forbids it. The choice then lasts for this page only.
   * @param {(storage: Storage) => void} use
   */
  function withStorage(use) {
    try {
      use(localStorage);
    } catch {
      // Nothing to keep it in.
    }
  }

  /** @returns {boolean} */
  const isDark = () => (html.dataset.theme ? html.dataset.theme === "dark" : systemIsDark.matches);

  withStorage((storage) => {
    const theme = storage.getItem(KEY);
    if (theme) html.dataset.theme = theme;
  });

  function wireButton() {
    const button = document.querySelector(".bar .theme");
    if (!button) return;
    const showState = () => button.setAttribute("aria-pressed", String(isDark()));
    showState();
    systemIsDark.addEventListener("change", showState);
    button.addEventListener("click", () => {
      const dark = !isDark();
      // Choosing what the system has means following the system again.
      if (dark === systemIsDark.matches) delete html.dataset.theme;
      else html.dataset.theme = dark ? "dark" : "light";
      withStorage((storage) => storage.setItem(KEY, html.dataset.theme ?? ""));
      showState();
    });
  }

  // The 404 page may load this late.
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", wireButton);
  else wireButton();
})();
