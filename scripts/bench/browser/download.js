// What a first visit downloads.

/** @param {import("@playwright/test").Page} page */
export async function download(page) {
  /** @type {import("@playwright/test").Request[]} */
  const requests = [];
  page.on("requestfinished", (request) => requests.push(request));
  await page.goto("/", { waitUntil: "networkidle" });
  await page.locator(".home-card").first().waitFor();
  let total = 0;
  for (const request of requests.filter((request) => /\/$|\.(css|js|json|wasm)$/.test(request.url()))) {
    const { responseBodySize } = await request.sizes();
    total += responseBodySize;
    console.log(`${String(responseBodySize).padStart(8)}  ${new URL(request.url()).pathname}`);
  }
  console.log(`${String(total).padStart(8)}  bytes of code and text in all`);
}
