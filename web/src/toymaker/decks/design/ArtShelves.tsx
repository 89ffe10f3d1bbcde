import { ImagePlus, X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { thumbnails } from '../../../looks/uploads';
import { IconButton } from '../../../ui/IconButton';
import { FileButton } from '../../exchange/FileButton';
import { dropsTo } from '../../exchange/receiving';
import { listed } from '../../exchange/words';
import { missingPictures } from '../sheet';
import { type Shelf, withPicture } from '../template';
import type { DeckWork } from '../work';
import { addArt } from './art';

interface ShelfProps {
  work: DeckWork;
  shelf: Shelf;
  title: string;
  children: ComponentChildren;
}

function ArtShelf({ work, shelf, title, children }: ShelfProps) {
  const pictures = Object.entries(work.draft.value.template[shelf] ?? {});
  const add = (files: File[]) => void addArt(work, shelf, files);
  const remove = (name: string) => work.design((template) => withPicture(template, shelf, name));
  return (
    <section class="art-shelf" aria-label={title} {...dropsTo(add)}>
      <h3>{title}</h3>
      {children}
      {pictures.length > 0 && (
        <ul>
          {pictures.map(([name, address]) => (
            <li key={name} class="row">
              <img src={thumbnails.get(address) ?? address} alt="" loading="lazy" />
              <bdi class="clipped grow">{shelf === 'icons' ? `:${name}:` : name}</bdi>
              <IconButton icon={X} label={`Remove ${name}`} onClick={() => remove(name)} />
            </li>
          ))}
        </ul>
      )}
      <FileButton icon={ImagePlus} multiple onFiles={add}>
        Add {title.toLowerCase()}
      </FileButton>
    </section>
  );
}

export function ArtShelves({ work }: { work: DeckWork }) {
  const { sheet, template } = work.draft.value;
  const bound = template.boxes.map(({ column }) => column).join('\n');
  const missing = useMemo(
    () => missingPictures(sheet, template),
    [sheet, template.pictures, bound],
  );
  return (
    <>
      <ArtShelf work={work} shelf="pictures" title="Art">
        <p class="hint">A card gets the file that one of its cells names.</p>
        {missing.length > 0 && <p class="deck-warning">Still missing: {listed(missing, 6)}.</p>}
      </ArtShelf>
      <ArtShelf work={work} shelf="icons" title="Icons">
        <p class="hint">With coin.png here, :coin: in any cell or text is drawn as that icon.</p>
      </ArtShelf>
    </>
  );
}
