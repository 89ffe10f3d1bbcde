import { useFetched } from './fetched';

/** The light border that a reader needs, in modules. */
const QUIET_ZONE = 4;

async function draw(text: string): Promise<{ size: number; path: string }> {
  const { default: generate } = await import('qrcode-generator');
  const code = generate(0, 'L');
  code.addData(text);
  code.make();
  const count = code.getModuleCount();
  let path = '';
  for (let row = 0; row < count; row++) {
    for (let column = 0; column < count; column++) {
      if (code.isDark(row, column)) path += `M${column + QUIET_ZONE} ${row + QUIET_ZONE}h1v1h-1z`;
    }
  }
  return { size: count + 2 * QUIET_ZONE, path };
}

/** `text` is ASCII. The code is dark on light in both themes, since not every camera reads the reverse. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const { size = 1, path } = useFetched(() => draw(text), text).value ?? {};
  return (
    <svg class="qr-code" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      {path && <path d={path} shape-rendering="crispEdges" />}
    </svg>
  );
}
