/** Toymaker's pages, and their addresses below `/toymaker`. */
import { linkToPath, visit } from '../app/address';

export type Page =
  /** Without `folder`, the top of my library or of the public one. */
  | { kind: 'library' | 'public'; folder?: number }
  | { kind: 'inbox' | 'sent' | 'box' }
  /** What is made goes in `folder`, unless the person chooses another. */
  | { kind: 'make' | 'new-deck' | 'import'; folder?: number }
  | { kind: 'edit'; item: number }
  | { kind: 'deck'; code: string };

export function readPage(path: string): Page {
  const [kind, detail] = path.split('/');
  const number = Number(detail) || undefined;
  switch (kind) {
    case 'library':
    case 'public':
    case 'make':
    case 'new-deck':
    case 'import':
      return { kind, folder: number };
    case 'inbox':
    case 'sent':
    case 'box':
      return { kind };
    case 'edit':
      return number ? { kind, item: number } : { kind: 'make' };
    case 'deck':
      return detail ? { kind, code: detail } : { kind: 'new-deck' };
    default:
      return { kind: 'library' };
  }
}

function detailOf(page: Page): string | number | undefined {
  if ('item' in page) return page.item;
  if ('code' in page) return page.code;
  return 'folder' in page ? page.folder : undefined;
}

function pathOf(page: Page): string {
  const detail = detailOf(page);
  if (detail) return `/toymaker/${page.kind}/${detail}`;
  return page.kind === 'library' ? '/toymaker' : `/toymaker/${page.kind}`;
}

export function goToPage(page: Page, options?: { replace: boolean }): void {
  visit(pathOf(page), options);
}

/** The props of a link. */
export function linkToPage(page: Page) {
  return linkToPath(pathOf(page));
}
