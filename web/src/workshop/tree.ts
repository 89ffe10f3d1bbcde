/** A draft's paths as folders. */

export interface Folder {
  /** With a slash at the end; empty for the top. */
  path: string;
  name: string;
  folders: Map<string, Folder>;
  files: string[];
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

export function treeOf(paths: readonly string[]): Folder {
  const top: Folder = { path: '', name: '', folders: new Map(), files: [] };
  for (const path of paths) {
    let folder = top;
    for (const name of path.split('/').slice(0, -1)) {
      const inner = folder.folders.get(name) ?? {
        path: `${folder.path}${name}/`,
        name,
        folders: new Map(),
        files: [],
      };
      folder.folders.set(name, inner);
      folder = inner;
    }
    folder.files.push(path);
  }
  return top;
}

export function isPicture(path: string): boolean {
  return /\.(png|jpe?g|svg|webp|gif)$/i.test(path);
}
