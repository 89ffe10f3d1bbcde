/** The address of a picture in a table's pack, from `TableInfo.files` and a path: `art/cup.png`. */
export function packFileAddress(files: string, path: string): string {
  return files + path.split('/').map(encodeURIComponent).join('/');
}
