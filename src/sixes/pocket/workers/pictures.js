// Decoding a picture and drawing it smaller, for pocket/pictures.py, which gives the measures.

/** @param {ImageBitmap} image @param {number} scale */
function drawn(image, scale) {
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext("2d"));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, width, height);
  return pen;
}

/** Of what is not transparent, from 0 to 255. @param {OffscreenCanvasRenderingContext2D} pen */
function lightness(pen) {
  const { data } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  let [sum, count] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] === 0) continue;
    sum += 0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2];
    count += 1;
  }
  return count && sum / count;
}

/**
 * Upright and opaque, as a JPEG of at most so many bytes. Nothing, if the browser cannot decode it.
 * @param {Uint8Array<ArrayBuffer>} data @param {number} side @param {number} most @param {number} pale @param {string} darkGround
 */
export async function redraw(data, side, most, pale, darkGround) {
  const image = await createImageBitmap(new Blob([data])).catch(() => null);
  if (!image) return undefined;
  const { width, height } = image;
  for (let scale = Math.min(1, side / Math.max(width, height)); ; scale *= 0.8) {
    const pen = drawn(image, scale);
    pen.fillStyle = lightness(pen) > pale ? darkGround : "white";
    pen.globalCompositeOperation = "destination-over";
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    for (const quality of [0.85, 0.7]) {
      const file = await pen.canvas.convertToBlob({ type: "image/jpeg", quality });
      if (file.size > most) continue;
      image.close();
      return { width, height, jpeg: await file.arrayBuffer() };
    }
  }
}
