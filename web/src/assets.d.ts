/** Stylesheets are imported for their effect; esbuild gathers them. */
declare module '*.css';

/** Lua's annotations are imported as text, for completion. */
declare module '*.lua' {
  const text: string;
  export default text;
}
