// What a browser downloads: the built library bundled, minified and gzipped, and the two pages of the app.
// Usage: npm run build && node bench/size.mjs
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { figure } from './support.mjs';

const CORE = "export { Tournament } from 'wallchart';";
const DUTCH = `${CORE} export { dutch } from 'wallchart/pairing';`;

const kilobytes = (bytes) => ({
  minified: figure(bytes.length / 1000),
  gzipped: figure(gzipSync(bytes, { level: 9 }).length / 1000),
});

function bundle(contents) {
  const stdin = { contents, resolveDir: fileURLToPath(new URL('..', import.meta.url)) };
  const options = { stdin, bundle: true, minify: true, format: 'esm', write: false, logLevel: 'error' };
  return buildSync(options).outputFiles[0].contents;
}

const page = (name) => readFileSync(new URL(`../dist/${name}`, import.meta.url));

console.table({
  Tournament: kilobytes(bundle(CORE)),
  'Tournament and dutch': kilobytes(bundle(DUTCH)),
  'wallchart/client': kilobytes(bundle("export * from 'wallchart/client';")),
  'The served app': kilobytes(page('served.html')),
  'The app in one file': kilobytes(page('wallchart.html')),
});
