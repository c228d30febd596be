import jsQR from "jsqr";

/** Reads the QR code on the page from its pixels, as a phone would. */
export async function scan(page) {
  const picture = await page.getByRole("img", { name: "QR code" }).screenshot();
  const pixels = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const pen = new OffscreenCanvas(240, 240).getContext("2d");
    pen.drawImage(image, 0, 0, 240, 240);
    return pen.getImageData(0, 0, 240, 240).data.join();
  }, picture.toString("base64"));
  return jsQR(Uint8ClampedArray.from(pixels.split(",")), 240, 240)?.data;
}
