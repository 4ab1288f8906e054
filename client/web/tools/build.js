// Builds the page into dist/ and web_assets.cpp, in the working folder, which has the packages.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { icon, preview } from "./pictures.js";

const here = process.cwd();
const source = fileURLToPath(new URL("../src", import.meta.url));
const esbuild = createRequire(join(here, "package.json"))("esbuild");

const contentTypes = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/**
 * Makes what every visit loads, and a chunk for each `import()`. All styles go into one sheet, in
 * which those that a module imports come after main.css.
 */
async function bundle() {
  const { outputFiles, metafile } = await esbuild.build({
    entryPoints: ["page.ts", "icon.svg"].map((name) => join(source, name)),
    entryNames: "assets/[name]-[hash]",
    chunkNames: "assets/[name]-[hash]",
    outdir: here,
    loader: { ".svg": "copy" },
    // An alias is looked up from the working folder, whatever is installed beside the sources.
    alias: { preact: "preact", "lean-qr": "lean-qr" },
    target: ["es2020", "safari15.4", "firefox98", "chrome99"],
    format: "esm",
    splitting: true,
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
  });
  const [script, { cssBundle, imports }] = Object.entries(metafile.outputs).find(
    ([, { entryPoint }]) => entryPoint?.endsWith("/src/page.ts"),
  );
  const assets = outputFiles
    .map((file) => ({ path: relative(here, file.path), bytes: file.contents }))
    .filter(({ path }) => extname(path) !== ".css" || path === cssBundle);
  const preloads = imports
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => `<link rel="modulepreload" href="${path}">`);
  const favicon = assets.find(({ path }) => extname(path) === ".svg").path;
  return { assets, slots: { favicon, script, styles: cssBundle, preloads: preloads.join("\n") } };
}

/** Each picture has a slot, and a hash in its path as the other assets have. */
function drawPictures() {
  const pictures = {
    icon192: icon(192),
    icon512: icon(512),
    maskable: icon(512, { maskable: true }),
    touch: icon(180, { maskable: true }),
    preview: preview(),
  };
  return Object.entries(pictures).map(([slot, bytes]) => {
    const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 8);
    return { slot, path: `assets/${slot}-${hash}.png`, bytes };
  });
}

/** The source file at `path`, in which `{{script}}` stands for the slot of that name. */
function filledIn(path, slots) {
  const template = readFileSync(join(source, path), "utf8");
  return { path, bytes: Buffer.from(template.replace(/\{\{(\w+)\}\}/g, (_, name) => slots[name])) };
}

function cppLiteral(bytes) {
  const escaped = Array.from(bytes, (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
  return `{"${escaped}", ${bytes.length}}`;
}

function cppSource(files) {
  const rows = files.map(({ path, bytes }) => {
    const gzipped = extname(path) === ".png" ? [] : gzipSync(bytes, { level: 9 });
    const type = contentTypes[extname(path)];
    return `{"${path}", "${type}",\n${cppLiteral(bytes)},\n${cppLiteral(gzipped)}},`;
  });
  return `#include "server/http/web_assets.hpp"
std::span<const connectn::server::WebAsset> connectn::server::web_assets() {
static constexpr WebAsset assets[] = {
${rows.join("\n")}
};
return assets;
}
`;
}

const { assets, slots } = await bundle();
const pictures = drawPictures();
for (const { slot, path } of pictures) slots[slot] = path;
const templates = ["index.html", "manifest.webmanifest"].map((path) => filledIn(path, slots));
const files = [...templates, ...assets, ...pictures];
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/assets", { recursive: true });
for (const { path, bytes } of files) writeFileSync(join("dist", path), bytes);
writeFileSync("web_assets.cpp", cppSource(files));
