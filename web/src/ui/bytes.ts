const NUMBER = new Intl.NumberFormat(undefined, { maximumFractionDigits: 1 });

export function inBytes(bytes: number): string {
  const power = Math.min(Math.max(Math.floor(Math.log2(bytes) / 10), 1), 4);
  return `${NUMBER.format(bytes / 1024 ** power)} ${' KMGT'[power]}B`;
}
