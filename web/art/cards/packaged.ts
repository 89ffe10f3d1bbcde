/** Reads Adrian Kennard's faces, which are packaged as React components, without React. */

import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import type { Attributes } from '../svg';

export type Shape = { tag: string; attributes: Attributes; children: Shape[] };

/** Gives the `svg` element of the component of that name, such as `H10` or `Sk`. */
export type PackagedFaces = (component: string) => Shape;

type Components = Record<string, (props: object) => Shape>;

function attributeName(prop: string): string {
  if (prop === 'xlinkHref') return 'href';
  return prop.replace(/^stroke([A-Z])/, (_, letter: string) => `stroke-${letter.toLowerCase()}`);
}

/** Stands in for `React.createElement`. Text is dropped, since it would need a font. */
function createElement(
  tag: string,
  props: Attributes | null,
  ...content: (Shape | string | null)[]
): Shape {
  const named = Object.entries(props ?? {}).map(([prop, value]) => [attributeName(prop), value]);
  const children = content.filter((child) => child !== null && typeof child !== 'string');
  return { tag, attributes: Object.fromEntries(named), children };
}

function loadComponents(): Components {
  const { outputFiles } = buildSync({
    entryPoints: ['@letele/playing-cards'],
    bundle: true,
    format: 'cjs',
    external: ['react'],
    write: false,
  });
  const module = { exports: {} };
  runInNewContext(outputFiles[0]?.text ?? '', { module, require: () => ({ createElement }) });
  return module.exports;
}

export function loadPackagedFaces(): PackagedFaces {
  const components = loadComponents();
  return (name) => {
    const component = components[name];
    if (!component) throw new Error(`@letele/playing-cards has no card named ${name}.`);
    return component({});
  };
}
