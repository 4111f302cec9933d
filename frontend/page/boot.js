// Runs before the first paint: sets the theme, and stands by in case the app does not start or stops.
// It keeps to ES5, so that a browser which is too old for the app can still be told so.
(function () {
  var page = document.documentElement;
  page.setAttribute("data-start", location.pathname === "/" ? "home" : "other");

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

  try {
    page.setAttribute("data-theme", localStorage.getItem("puzzlebox:setting:theme") || "");
  } catch (blocked) {
    // Storage is blocked, so the theme follows the system.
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
