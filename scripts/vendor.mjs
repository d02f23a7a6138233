// Copies the browser's libraries and font from node_modules, with their versions and licences.
// Run `npm ci && npm run vendor` after changing a version in package.json.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const target = "frontend/static/vendor";

/** One minified module, and a declaration file that points `tsc` at the package's own types. */
function bundle(file, exports) {
  buildSync({
    stdin: { contents: exports, resolveDir: "." },
    outfile: `${target}/${file}`,
    bundle: true,
    minify: true,
    format: "esm",
    legalComments: "none",
  });
  writeFileSync(`${target}/${file.replace(/js$/, "d.ts")}`, exports);
}

const directives = {
  "class-map": "classMap",
  "if-defined": "ifDefined",
  guard: "guard",
  keyed: "keyed",
  live: "live",
  ref: "ref",
  repeat: "repeat",
};
bundle(
  "lit-html.js",
  `export * from "lit-html";\n` +
    Object.entries(directives)
      .map(([file, name]) => `export { ${name} } from "lit-html/directives/${file}.js";\n`)
      .join(""),
);
bundle("partysocket.js", `export { default } from "partysocket/ws";\n`);
copyFileSync(
  "node_modules/@fontsource/fredoka/files/fredoka-latin-600-normal.woff2",
  `${target}/fredoka.woff2`,
);

const notices = [
  ["lit-html.js", "lit-html", "LICENSE"],
  ["partysocket.js", "partysocket", "LICENSE.txt"],
  ["fredoka.woff2", "@fontsource/fredoka", "LICENSE"],
].map(([file, name, licence]) => {
  const read = (path) => readFileSync(`node_modules/${name}/${path}`, "utf8");
  const { version, license } = JSON.parse(read("package.json"));
  return `${file}: ${name} ${version} (${license})\n\n${read(licence).trim()}\n`;
});
writeFileSync(`${target}/LICENSES.txt`, notices.join(`\n${"=".repeat(80)}\n\n`));
