import { defineConfig } from 'tsup';

export default defineConfig({
  entry: [
    'src/index.ts',
    'src/{pairing,tiebreaks,audit,stages,ratings,games,echecs,reports,trf,entries,pgn,store}/index.ts',
    'src/store/{file,postgres,indexeddb}/index.ts',
    'src/cli/main.ts',
  ],
  format: ['esm', 'cjs'],
  target: 'es2022',
  clean: true,
  // Together these keep one copy of each class across the entry points, in CJS too.
  splitting: true,
  treeshake: true,
  removeNodeProtocol: false,
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
});
