/** Which screen a file is for. Only the server's reading of it decides whether it is sound. */

export type FileKind = 'picture' | 'sheet' | 'other';

const PICTURE = /^(\x89PNG|\xff\xd8\xff|GIF8|%PDF-|RIFF....WEBP|....ftyp)|^[^{]*<svg[\s>]/s;
const JSON_START = /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*\{[\s\0]*["}/]/;
const WORKBOOK_PART = /\[Content_Types\]\.xml|xl\/(workbook|worksheets)|_rels\/\.rels|docProps\//;
const SHEET_NAME = /\.(csv|tsv|tab|txt|xlsx?|xlsm|ods)$/i;
const HEAD_BYTES = 1024;

export async function kindOf(file: File): Promise<FileKind> {
  const bytes = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  const head = String.fromCharCode(...bytes);
  if (JSON_START.test(head)) return 'other';
  if (head.startsWith('PK') && WORKBOOK_PART.test(head)) return 'sheet';
  const named = SHEET_NAME.test(file.name);
  // A cell may well mention an <svg>.
  if (PICTURE.test(head) && !(named && head.includes('<svg'))) return 'picture';
  return named ? 'sheet' : 'other';
}

export async function areAll(kind: FileKind, files: readonly File[]): Promise<boolean> {
  return (await Promise.all(files.map(kindOf))).every((each) => each === kind);
}

/** The distinct web addresses of the flat pictures that a Tabletop Simulator save names. */
export function pictureAddresses(save: string): string[] {
  const named = save.matchAll(/"(?:Face|Back|Image|ImageSecondary|Table)URL"\s*:\s*"([^"]+)"/gi);
  const addresses = [...named].map(([, address = '']) => address.replaceAll('\\/', '/'));
  return [...new Set(addresses)].filter((address) => !/^file:/i.test(address));
}

export function siteOf(address: string): string {
  return /^(?:\{\w+\})?(?:\w+:\/\/)?([^/?#]*)/.exec(address)?.[1] ?? address;
}
