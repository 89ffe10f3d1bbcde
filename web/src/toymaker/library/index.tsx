import { linkToPage, type Page } from '../pages';

export function LibraryScreen(_: { page: Page }) {
  return (
    <div class="page-heading">
      <h1>Toymaker</h1>
      <a class="button" {...linkToPage({ kind: 'make' })}>
        Make a piece
      </a>
      <a class="button" {...linkToPage({ kind: 'new-deck' })}>
        Deck from a spreadsheet
      </a>
      <a class="button" {...linkToPage({ kind: 'import' })}>
        Import
      </a>
    </div>
  );
}
