// Picks the page's language, and checks that the browser has what the studio needs.
// It runs before anything is shown, and must work in old browsers too.

(() => {
  const root = document.documentElement;
  let chosen = history.state ? history.state.language : null;
  try {
    chosen = chosen || localStorage.getItem("rsprint-language");
  } catch (_forbidden) {
    // The browser's own languages then decide.
  }
  const spoken = root.dataset.languages.split(" ");
  const preferred = (chosen ? [chosen] : navigator.languages || []).map((tag) => tag.toLowerCase());
  const codes = preferred.map((tag) => spoken.find((code) => code === tag || code === tag.split("-")[0]));
  root.lang = codes.find(Boolean) || "en";
  if (chosen) root.dataset.chosen = root.lang;

  if (location.hash.length > 1) root.dataset.shared = "";
  const needs = ["Worker", "OffscreenCanvas", "DecompressionStream", "HTMLDialogElement"];
  const isRecent = needs.every((name) => name in window) && Map.groupBy && Promise.withResolvers;
  root.dataset.stage = !("WebAssembly" in window) ? "no-wasm" : isRecent ? "loading" : "too-old";
})();
