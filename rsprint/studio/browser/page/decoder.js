// Decodes and scales pictures for pictures.py. The browser turns them upright and converts them to
// sRGB.

const NOTHING = new Uint8Array();
const MOST_PIXELS = 4096 ** 2; // on iOS, a larger canvas stays blank

/**
 * Decode a picture file, and return it scaled as requested.
 * If the request has no size, return only the picture's own size, which is 0 for a broken file.
 */
export async function decoded(file, request) {
  const bitmap = await createImageBitmap(new Blob([file])).catch(() => null);
  try {
    if (bitmap && request.width) return { ...request, ...(await encoded(scaled(bitmap, request), request)) };
    return { width: bitmap?.width ?? 0, height: bitmap?.height ?? 0, channels: 0, data: NOTHING };
  } finally {
    bitmap?.close();
  }
}

/** Return the background colour for a picture: white, unless it is mostly white on transparency. */
function groundFor(bitmap, { colour, nearlyWhite, samples }) {
  const context = new OffscreenCanvas(samples, samples).getContext("2d", { willReadFrequently: true });
  context.imageSmoothingEnabled = false;
  context.drawImage(bitmap, 0, 0, samples, samples);
  const { data } = context.getImageData(0, 0, samples, samples);
  const pixels = Array.from({ length: samples ** 2 }, (_, index) => data.subarray(4 * index, 4 * index + 4));
  const opaque = pixels.filter((pixel) => pixel[3] > 127);
  const white = opaque.filter((pixel) => Math.min(...pixel.subarray(0, 3)) >= nearlyWhite);
  return opaque.length < 0.9 * pixels.length && 2 * white.length > opaque.length ? colour : "#fff";
}

function onGround(source, box, width, height, ground) {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  Object.assign(context, { fillStyle: ground, imageSmoothingQuality: "high" });
  context.fillRect(0, 0, width, height);
  context.drawImage(source, ...box, 0, 0, width, height);
  return context.canvas;
}

/**
 * Return a canvas with the picture cropped and scaled to the requested size.
 * Each step at most halves it, because not every browser averages more pixels than that.
 */
function scaled(bitmap, { width, height, crop, backing }) {
  const ground = groundFor(bitmap, backing);
  const step = Math.min(bitmap.width / width, bitmap.height / height);
  const kept = crop === null ? [bitmap.width, bitmap.height] : [width * step, height * step];
  const [left, top] = crop ?? [0, 0];
  let box = [(bitmap.width - kept[0]) * left, (bitmap.height - kept[1]) * top, ...kept];
  let source = bitmap;
  const halvings = Math.min(Math.ceil(Math.log2(step)) - 1, Math.floor(Math.log2(MOST_PIXELS / (width * height)) / 2));
  for (let times = 2 ** Math.max(0, halvings); times >= 1; times /= 2) {
    source = onGround(source, box, width * times, height * times, ground);
    box = [0, 0, source.width, source.height];
  }
  return source;
}

async function encoded(canvas, { width, height, contrast, largestPng, quality }) {
  if (!contrast && (await canvas.convertToBlob()).size > largestPng) {
    const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality });
    return { channels: 0, data: new Uint8Array(await jpeg.arrayBuffer()) };
  }
  const { data: rgba } = canvas.getContext("2d").getImageData(0, 0, width, height);
  if (contrast) return { channels: 1, data: dithered(rgba, width, contrast) };
  const data = new Uint8Array(3 * width * height);
  for (let index = 0; index < data.length; index += 1) data[index] = rgba[index + Math.floor(index / 3)];
  return { channels: 3, data };
}

/** Convert RGBA pixels to black and white dots, with Floyd-Steinberg dithering. */
function dithered(rgba, width, contrast) {
  const dots = new Uint8Array(rgba.length / 4);
  const errors = new Float32Array(dots.length + width + 1);
  for (let index = 0; index < dots.length; index += 1) {
    const grey = Math.round(0.299 * rgba[4 * index] + 0.587 * rgba[4 * index + 1] + 0.114 * rgba[4 * index + 2]);
    const wanted = Math.max(0, Math.min(255, contrast[grey] + errors[index]));
    dots[index] = wanted > 128 ? 255 : 0;
    const [error, column] = [(wanted - dots[index]) / 16, index % width];
    if (column > 0) errors[index + width - 1] += 3 * error;
    errors[index + width] += 5 * error;
    if (column < width - 1) {
      errors[index + 1] += 7 * error;
      errors[index + width + 1] += error;
    }
  }
  return dots;
}
