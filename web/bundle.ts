/**
 * Bundles the client so that a first visit fetches little, and in few requests. The shell is what
 * the entry point imports at once, and a part is what is imported on demand. Left to itself, esbuild
 * cuts the shell into dozens of chunks, and puts every part's styles and icons in it.
 */
import { readFileSync } from 'node:fs';
import { dirname, extname, relative, resolve } from 'node:path';
import { type BuildOptions, build, type Loader, type Metafile, type Plugin } from 'esbuild';

export const ENTRY = 'web/src/main.tsx';

const ICONS = 'lucide-preact';
const ICON_INDEX = `node_modules/${ICONS}/dist/esm/${ICONS}.mjs`;

/** Paths are from the project's root. */
interface Survey {
  shell: Set<string>;
  /** The file that each part begins at. */
  parts: Set<string>;
  /** All the styles, the shell's included. */
  styles: string;
}

function run(outdir: string, plugins: BuildOptions['plugins'] = []) {
  return build({
    entryPoints: [ENTRY],
    outdir,
    entryNames: '[name]-[hash]',
    chunkNames: '[name]-[hash]',
    bundle: true,
    loader: { '.lua': 'text' },
    splitting: true,
    minify: true,
    format: 'esm',
    target: ['es2022', 'chrome111', 'firefox114', 'safari16.4'],
    metafile: true,
    write: false,
    logLevel: 'warning',
    plugins,
  });
}

function fromRoot(path: string): string {
  return relative('.', path);
}

/** The entry point's script and styles, and the chunks that it needs at once. */
export function firstFiles({ outputs }: Metafile) {
  const [script, entry] = Object.entries(outputs).find(([, out]) => out.entryPoint === ENTRY) ?? [];
  if (!script || !entry?.cssBundle) throw new Error(`${ENTRY} gave no script or no styles`);
  const chunks = entry.imports.filter(({ kind }) => kind === 'import-statement');
  return { script, styles: entry.cssBundle, chunks: chunks.map(({ path }) => path) };
}

async function survey(outdir: string): Promise<Survey> {
  const { metafile, outputFiles } = await run(outdir);
  const shell = new Set([ENTRY]);
  for (const file of shell) {
    for (const { path, kind, external } of metafile.inputs[file]?.imports ?? []) {
      if (kind !== 'dynamic-import' && !external) shell.add(path);
    }
  }
  const imports = Object.values(metafile.inputs).flatMap((input) => input.imports);
  const parts = imports.filter(({ kind }) => kind === 'dynamic-import').map(({ path }) => path);
  const sheet = resolve(firstFiles(metafile).styles);
  const styles = outputFiles.find(({ path }) => path === sheet)?.text ?? '';
  return { shell, parts: new Set(parts), styles };
}

/** A chunk is the files that the same parts import. So once all import the shell, it is one chunk. */
function wholeShell({ parts }: Survey): Plugin {
  return {
    name: 'whole-shell',
    setup({ onLoad }) {
      onLoad({ filter: /\.tsx?$/ }, ({ path }) => {
        if (!parts.has(fromRoot(path))) return undefined;
        const contents = `${readFileSync(path, 'utf8')}\nimport ${JSON.stringify(resolve(ENTRY))};`;
        return { contents, loader: extname(path).slice(1) as Loader };
      });
    },
  };
}

/**
 * The first part to load brings all the styles, and applies them before it can draw. They repeat the
 * shell's, so that which rule wins never depends on the order in which parts were visited.
 */
function laterStyles({ shell, styles }: Survey): Plugin {
  const namespace = 'later-styles';
  const contents = `
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(${JSON.stringify(styles)});
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];`;
  return {
    name: namespace,
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /\.css$/ }, ({ path, resolveDir }) =>
        shell.has(fromRoot(resolve(resolveDir, path))) ? undefined : { path: 'all', namespace },
      );
      onLoad({ filter: /./, namespace }, () => ({ contents }));
    },
  };
}

/** Whoever imports the icons' index gets every icon that anybody uses, so the shell has its own. */
function shellIcons({ shell }: Survey): Plugin {
  const namespace = 'shell-icons';
  const importing = new RegExp(`import \\{([^}]*)\\} from '${ICONS}'`, 'g');
  const sources = [...shell].filter((path) => path.startsWith('web/'));
  const clauses = sources.flatMap((path) => [...readFileSync(path, 'utf8').matchAll(importing)]);
  const used = new Set(clauses.flatMap(([, names]) => names?.match(/\w+/g) ?? []));
  const isUsed = (line: string) =>
    line.match(/(?<=default as )\w+/g)?.some((name) => used.has(name));
  const contents = readFileSync(ICON_INDEX, 'utf8').split('\n').filter(isUsed).join('\n');
  return {
    name: namespace,
    setup({ onResolve, onLoad }) {
      onResolve({ filter: new RegExp(`^${ICONS}$`) }, ({ importer }) =>
        shell.has(fromRoot(importer)) ? { path: 'index', namespace } : undefined,
      );
      onLoad({ filter: /./, namespace }, () => ({ contents, resolveDir: dirname(ICON_INDEX) }));
    },
  };
}

/** Makes the files that belong in `outdir`, and writes none. */
export async function bundle(outdir: string) {
  const found = await survey(outdir);
  return run(outdir, [wholeShell(found), laterStyles(found), shellIcons(found)]);
}
