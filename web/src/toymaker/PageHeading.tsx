import { ArrowLeft } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { linkToPage } from './pages';

/** A page's title, between the way back to the library and the page's own buttons. */
export function PageHeading(props: { title: string; children?: ComponentChildren }) {
  return (
    <div class="page-heading">
      <a class="button quiet" {...linkToPage({ kind: 'library' })}>
        <ArrowLeft size={18} />
        Library
      </a>
      <h1 class="clipped">{props.title}</h1>
      {props.children}
    </div>
  );
}
