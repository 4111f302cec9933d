// Runs before the first paint: sets the theme, sends for the catalogue, and stands by in case the app does not start or stops.
// It keeps to ES5, so that a browser which is too old for the app can still be told so.
(function () {
  var page = document.documentElement;
  // The path that the app is served under, without a slash at its end.
  var base = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=base]")).content.slice(0, -1);
  page.setAttribute("data-start", location.pathname === base + "/" ? "home" : "other");

  // The newest things that the app cannot do without. Safari 16, Chrome 108 and Firefox 121 have them all.
  var NEEDED_STYLES = ["(container-type: size)", "(height: 1dvh)", "selector(:has(a))"];
  var isNewEnough =
    "WebAssembly" in window &&
    "HTMLDialogElement" in window &&
    NEEDED_STYLES.every(function (style) {
      return CSS.supports(style);
    });
  if (!isNewEnough) {
    page.setAttribute("data-too-old", "");
    return;
  }

  var language = page.lang;
  try {
    page.setAttribute("data-theme", localStorage.getItem("puzzlebox" + base + ":setting:theme") || "");
    language = localStorage.getItem("puzzlebox" + base + ":setting:language") || language;
  } catch (blocked) {
    // Storage is blocked, so the theme and the language follow the system.
  }
  if (language !== page.lang) page.setAttribute("data-other-language", "");

  // The catalogue then downloads beside the app, and not after it.
  var assets = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=assets]")).content;
  var catalogue = assets.split("catalogues/" + language + ".json=")[1];
  if (catalogue) {
    var link = document.createElement("link");
    link.rel = "preload";
    link.as = "fetch";
    link.crossOrigin = "anonymous";
    link.href = base + catalogue.split(" ")[0];
    document.head.appendChild(link);
  }

  function fail() {
    document.querySelectorAll("dialog").forEach(function (dialog) {
      dialog.close();
    });
    page.setAttribute("data-failed", "");
  }
  addEventListener("puzzlebox:failed", fail);
  addEventListener(
    "error",
    function (event) {
      if (event.target instanceof HTMLScriptElement || event.error instanceof WebAssembly.RuntimeError) fail();
    },
    true
  );
  addEventListener("unhandledrejection", function (event) {
    if (event.reason instanceof WebAssembly.RuntimeError) fail();
  });
})();
