// Draws the icons and the picture of a link's preview as PNG files, at each build of the page.
import { deflateSync, gzipSync } from "node:zlib";

const colours = {
  night: [0x0a, 0x0e, 0x22],
  frame: [0x2f, 0x54, 0xeb],
  hole: [0x1a, 0x2f, 0x9e],
  red: [0xff, 0x5a, 0x5f],
  yellow: [0xff, 0xc5, 0x33],
  white: [0xff, 0xff, 0xff],
};

/** Pixels with red, green, blue and opacity. They begin transparent, with the colour `ground`. */
class Canvas {
  constructor(width, height, ground) {
    this.width = width;
    this.height = height;
    this.pixels = Buffer.alloc(width * height * 4, Buffer.from([...ground, 0]));
  }

  /** Fills a box with round corners around `x` and `y`. Its edge is smoothed over one pixel. */
  box(x, y, width, height, radius, colour) {
    const span = (middle, length, limit) => [
      Math.max(0, Math.floor(middle - length / 2)),
      Math.min(limit, Math.ceil(middle + length / 2)),
    ];
    const [left, right] = span(x, width, this.width);
    const [top, bottom] = span(y, height, this.height);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const across = Math.max(0, Math.abs(column + 0.5 - x) - width / 2 + radius);
        const down = Math.max(0, Math.abs(row + 0.5 - y) - height / 2 + radius);
        const cover = radius ? Math.min(1, radius + 0.5 - Math.hypot(across, down)) : 1;
        if (cover > 0) this.blend((row * this.width + column) * 4, colour, cover);
      }
    }
  }

  disc(x, y, radius, colour) {
    this.box(x, y, 2 * radius, 2 * radius, radius, colour);
  }

  blend(at, colour, cover) {
    for (let channel = 0; channel < 4; channel++) {
      const old = this.pixels[at + channel];
      this.pixels[at + channel] = Math.round(old + ((colour[channel] ?? 255) - old) * cover);
    }
  }
}

function bigEndian(number) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(number);
  return bytes;
}

function pngChunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  // Node.js 18 has no crc32(), but a gzip stream ends with that checksum and a length.
  const checksum = gzipSync(body).subarray(-8).readUInt32LE();
  return Buffer.concat([bigEndian(data.length), body, bigEndian(checksum)]);
}

function png({ width, height, pixels }) {
  const eightBitRgba = Buffer.from([8, 6, 0, 0, 0]);
  const unfiltered = Buffer.from([0]);
  const rows = Array.from({ length: height }, (_, row) => [
    unfiltered,
    pixels.subarray(row * width * 4, (row + 1) * width * 4),
  ]);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    pngChunk("IHDR", Buffer.concat([bigEndian(width), bigEndian(height), eightBitRgba])),
    pngChunk("IDAT", deflateSync(Buffer.concat(rows.flat()), { level: 9 })),
    pngChunk("IEND", Buffer.alloc(0)),
  ]);
}

/** Each letter is a cell: X and O are pieces, W is an X of the winning line, and a dot is a hole. */
function drawCells(canvas, rows, cell) {
  const radius = cell * 0.42;
  for (const [row, letters] of rows.entries()) {
    for (const [column, letter] of [...letters].entries()) {
      const x = canvas.width / 2 + (column - (letters.length - 1) / 2) * cell;
      const y = canvas.height / 2 + (row - (rows.length - 1) / 2) * cell;
      const face = { X: colours.red, W: colours.white, O: colours.yellow }[letter];
      canvas.disc(x, y, radius, face ?? colours.hole);
      if (letter === "O") canvas.disc(x, y, radius * 0.45, colours.frame);
      if (letter === "W") canvas.disc(x, y, radius * 0.84, colours.red);
    }
  }
}

/**
 * The four cells of src/icon.svg. A `maskable` icon fills its square, which the phone cuts to a shape
 * of its own, and keeps the cells within the circle of 80% that no shape cuts.
 */
export function icon(size, { maskable = false } = {}) {
  const canvas = new Canvas(size, size, colours.frame);
  canvas.box(size / 2, size / 2, size, size, maskable ? 0 : size / 4, colours.frame);
  drawCells(canvas, [".X", "XO"], size * (maskable ? 0.33 : 0.41));
  return png(canvas);
}

/** A won game, which also fits the square that some chat apps cut from the middle. */
export function preview() {
  const [width, height, cell] = [1200, 630, 80];
  const canvas = new Canvas(width, height, colours.night);
  canvas.box(width / 2, height / 2, width, height, 0, colours.night);
  canvas.box(width / 2, height / 2, cell * 7.4, cell * 6.4, cell / 2, colours.frame);
  drawCells(canvas, [".......", ".......", "....W..", "...WO..", "..WOO..", ".WOXOX."], cell);
  return png(canvas);
}
