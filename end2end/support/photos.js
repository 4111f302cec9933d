// Makes picture files in the browser, and reads colours back from pictures.

const COLOURS = { red: [220, 40, 40], green: [40, 180, 60], blue: [40, 70, 220], yellow: [240, 210, 40] };

/** A file for `setInputFiles`: red and green above, blue and yellow below. With a smaller `reach`, each colour keeps to its corner, and the rest is grey. */
export async function quarters(page, { width = 1200, height = 800, type = "image/jpeg", name = "Holiday.jpg", reach = 0.5 } = {}) {
  const address = await page.evaluate(
    ([width, height, type, reach, colours]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const context = canvas.getContext("2d");
      context.fillStyle = "grey";
      context.fillRect(0, 0, width, height);
      colours.forEach((colour, index) => {
        context.fillStyle = `rgb(${colour})`;
        context.fillRect((index % 2) * (1 - reach) * width, (index >> 1) * (1 - reach) * height, reach * width, reach * height);
      });
      return canvas.toDataURL(type);
    },
    [width, height, type, reach, Object.values(COLOURS)],
  );
  return { name, mimeType: type, buffer: Buffer.from(address.split(",")[1], "base64") };
}

/** The nearest of COLOURS in each corner of a picture, or of a screenshot's bytes, row by row. */
export async function corners(page, picture) {
  const address = typeof picture === "string" ? picture : `data:image/png;base64,${picture.toString("base64")}`;
  const pixels = await page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const context = new OffscreenCanvas(100, 100).getContext("2d");
    context.drawImage(image, 0, 0, 100, 100);
    return [[8, 8], [92, 8], [8, 92], [92, 92]].map(([x, y]) => [...context.getImageData(x, y, 1, 1).data]);
  }, address);
  const distance = (pixel, name) => Math.hypot(...COLOURS[name].map((value, channel) => value - pixel[channel]));
  return pixels.map((pixel) => Object.keys(COLOURS).find((name) => distance(pixel, name) < 40));
}

/** A photo of 16:9 that any crop would rob of a corner's colour. */
export const widePhoto = (page) => quarters(page, { width: 960, height: 540, reach: 0.15 });

/** The width of a part of the page, divided by its height. */
export async function ratio(locator) {
  const { width, height } = await locator.boundingBox();
  return width / height;
}

export async function ownPictures(page) {
  return (await (await page.request.get("/api/pictures")).json()).pictures;
}

/** A JPEG of 12 megapixels whose grain makes it large, also when it is scaled down. */
export async function grainyPhoto(page) {
  const address = await page.evaluate(() => {
    const grain = new ImageData(1000, 750);
    let seed = 1;
    grain.data.forEach((_, index) => (grain.data[index] = index % 4 === 3 ? 255 : (seed = (seed * 48271) % 2147483647) % 256));
    const small = new OffscreenCanvas(1000, 750);
    small.getContext("2d").putImageData(grain, 0, 0);
    const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
    canvas.getContext("2d").drawImage(small, 0, 0, 4000, 3000);
    return canvas.toDataURL("image/jpeg");
  });
  return { name: "Gravel.jpg", mimeType: "image/jpeg", buffer: Buffer.from(address.split(",")[1], "base64") };
}

export const choose = (page, files) => page.locator("input[type=file]").setInputFiles(files);
