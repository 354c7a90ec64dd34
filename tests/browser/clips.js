// A sound and a video, made on the spot.

/** A WAV file of a tone. */
export function sound(seconds) {
  const rate = 8000;
  const samples = Buffer.from(Array.from({ length: rate * seconds }, (_, at) => 128 + 20 * Math.sin(at / 3)));
  const head = Buffer.alloc(44);
  head.write("RIFF....WAVEfmt ");
  head.write("data", 36);
  for (const [at, value] of [[4, 36 + samples.length], [16, 16], [24, rate], [28, rate], [40, samples.length]]) head.writeUInt32LE(value, at);
  // Uncompressed, one channel, one byte a sample, of eight bits.
  for (const [at, value] of [[20, 1], [22, 1], [32, 1], [34, 8]]) head.writeUInt16LE(value, at);
  return Buffer.concat([head, samples]);
}

function number(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** An element of a WebM file. */
function element(id, ...parts) {
  const content = Buffer.concat(parts.map((part) => (typeof part === "number" ? number(part) : Buffer.from(part))));
  return Buffer.concat([Buffer.from(id, "hex"), number(0x10000000 + content.length), content]);
}

/** A WebM file of 64 by 48 pixels. Its one picture comes from the browser, as a lossy WebP file holds a frame of VP8. */
export async function video(browser, seconds) {
  const page = await browser.newPage();
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 64, height: 48 });
    canvas.getContext("2d").fillRect(0, 0, 64, 48);
    return canvas.toDataURL("image/webp", 0.5);
  });
  await page.close();
  const webp = Buffer.from(address.split(",")[1], "base64");
  const frame = webp.subarray(webp.indexOf("VP8 ") + 8);
  const duration = Buffer.alloc(4);
  duration.writeFloatBE(seconds * 1000);

  const info = element("1549a966", element("2ad7b1", 1_000_000), element("4489", duration));
  const size = element("e0", element("b0", 64), element("ba", 48));
  const tracks = element("1654ae6b", element("ae", element("d7", 1), element("73c5", 1), element("83", 1), element("86", "V_VP8"), size));
  const cluster = (_, at) => element("1f43b675", element("e7", at * 250), element("a3", [0x81, 0, 0, 0x80], frame));
  const header = element("1a45dfa3", element("4282", "webm"));
  return Buffer.concat([header, element("18538067", info, tracks, ...Array.from({ length: seconds * 4 }, cluster))]);
}
