// An SVG picture as a PNG file that states its resolution.
function checksum(bytes) {
  let sum = ~0;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum;
}

function resolutionChunk(dpi) {
  const chunk = new Uint8Array(21);
  const fields = new DataView(chunk.buffer);
  fields.setUint32(0, 9);
  chunk.set(new TextEncoder().encode("pHYs"), 4);
  for (const at of [8, 12]) fields.setUint32(at, Math.round(dpi / 0.0254));
  chunk[16] = 1; // per metre
  fields.setInt32(17, checksum(chunk.subarray(4, 17)));
  return chunk;
}

export async function pngOf(svg, width, height, dpi) {
  const picture = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await picture.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d").drawImage(picture, 0, 0, width, height);
  URL.revokeObjectURL(picture.src);
  const png = await new Promise((done) => canvas.toBlob(done));
  const headerEnd = 33;
  return new Blob([png.slice(0, headerEnd), resolutionChunk(dpi), png.slice(headerEnd)], { type: "image/png" });
}
