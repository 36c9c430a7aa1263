// Bundles src/app into two pages, each of which needs no other file. wallchart.html holds the library and runs by itself.
// served.html is what `wallchart serve` sends to desks and phones. It leaves the library to the server.
// Usage: node scripts/build-app.mjs
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const read = (path) => readFileSync(path, 'utf8');

/** The page is the only caller of the handler inside it, and never asks for the API's description. */
const withoutOpenAPI = {
  name: 'without-openapi',
  setup: ({ onLoad }) =>
    onLoad({ filter: /src[\\/]http[\\/]openapi\.ts$/ }, () => ({ contents: 'export const openAPI = () => ({});' })),
};

const bundle = (entry, define = {}) =>
  build({
    entryPoints: [entry],
    define,
    bundle: true,
    minify: true,
    charset: 'utf8',
    format: 'esm',
    target: ['es2022', 'chrome111', 'firefox115', 'safari16.4'],
    legalComments: 'none',
    metafile: true,
    write: false,
    plugins: [withoutOpenAPI],
  });

/** The licence of wallchart, and of each package that the bundle holds. */
function licences({ inputs }) {
  const names = Object.keys(inputs).flatMap((path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
  const others = [...new Set(names)].sort().map((name) => `${name}\n\n${read(`node_modules/${name}/LICENSE`)}`);
  return [`wallchart\n\n${read('LICENSE')}`, ...others].join('\n\n').replaceAll('--', '- -');
}

const styles = await bundle('src/app/styles/index.css');

async function writePage(file, isServed) {
  const code = await bundle('src/app/main.tsx', { IS_SERVED: String(isServed) });
  // Within a script, this would make a browser look for the end of a comment.
  const script = code.outputFiles[0].text.replaceAll('<!--', '\\x3C!--');
  const parts = {
    LICENCES: licences(code.metafile),
    SCRIPT_HASH: createHash('sha256').update(script).digest('base64'),
    STYLES: `<style>${styles.outputFiles[0].text}</style>`,
    SCRIPT: `<script type="module">${script}</script>`,
  };
  writeFileSync(
    file,
    read('src/app/page.html').replace(/%([A-Z_]+)%/g, (match, name) => parts[name] ?? match),
  );
}

mkdirSync('dist', { recursive: true });
await writePage('dist/wallchart.html', false);
await writePage('dist/served.html', true);
