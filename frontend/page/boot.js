// Runs before the first paint: sets the theme, and stands by in case the app does not start or stops.
{
  const page = document.documentElement;
  page.dataset["start"] = location.pathname === "/" ? "home" : "other";
  try {
    page.dataset["theme"] = localStorage.getItem("puzzlebox:setting:theme") ?? "";
  } catch {
    // Storage is blocked, so the theme follows the system.
  }

  const fail = () => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    page.dataset["failed"] = "";
  };
  addEventListener("puzzlebox:failed", fail);
  addEventListener(
    "error",
    (event) => {
      if (event.target instanceof HTMLScriptElement || event.error instanceof WebAssembly.RuntimeError) fail();
    },
    true,
  );
  addEventListener("unhandledrejection", (event) => {
    if (event.reason instanceof WebAssembly.RuntimeError) fail();
  });
}
