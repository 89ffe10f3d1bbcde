/** A submitted game's files, for a moderator to read. */
import { Play } from 'lucide-preact';
import { useId, useState } from 'preact/hooks';
import { NewTableDialog } from '../../lobby/NewTableDialog';
import type { Game, Publication } from '../../protocol';
import { Dialog } from '../../ui/Dialog';
import { Problem } from '../../ui/Form';
import { useFetched } from '../../ui/fetched';
import { FieldRow } from '../../ui/fields';
import { offerFile } from '../../ui/offer-file';
import { type Closable, openOverlay } from '../../ui/overlays';
import { Loading } from '../../ui/status';
import { reported } from '../../ui/toast';
import { DiffLines } from '../Difference';
import { type Contents, type PublishedFile, publishing } from './api';
import { asText, hunksBetween } from './differences';
import './publishing.css';

const PICTURE = /\.(png|jpe?g|svg|webp|gif)$/i;

interface FileProps {
  id: number;
  contents: Contents;
  file: PublishedFile;
}

async function textOf(id: number, path: string): Promise<string | undefined> {
  return asText(new Uint8Array(await (await publishing.file(id, path)).arrayBuffer()));
}

async function read({ id, contents: { replaces }, file: { path, change } }: FileProps) {
  const text = await textOf(id, path);
  const before = replaces && change === 'changed' ? await textOf(replaces, path) : undefined;
  return { text, lines: hunksBetween(before, text) };
}

function FileText(props: FileProps) {
  const { path } = props.file;
  const { value, problem } = useFetched(() => read(props), path);
  if (!value) return problem ? <Problem message={problem} /> : <Loading>Opening…</Loading>;
  if (value.text === undefined) {
    const keep = () => reported(publishing.file(props.id, path).then(offerFile));
    return (
      <div class="row">
        <p class="hint grow">It is not text.</p>
        <button type="button" class="button" onClick={keep}>
          Download it
        </button>
      </div>
    );
  }
  return (
    <>
      {value.lines && <DiffLines lines={value.lines} label={`Changes to ${path}`} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="difference" aria-label={path} tabIndex={0}>
        {value.text}
      </section>
    </>
  );
}

function FileView(props: FileProps) {
  const { path, change } = props.file;
  if (change === 'deleted') return <p class="hint">This version no longer has it.</p>;
  if (!PICTURE.test(path)) return <FileText {...props} />;
  const address = path.split('/').map(encodeURIComponent).join('/');
  const src = `/packs/${props.contents.game.version}/${address}`;
  return <img class="publish-picture" src={src} alt={path} />;
}

function Files({ id, contents }: Omit<FileProps, 'file'>) {
  const field = useId();
  const files = contents.files.toSorted((a, b) => Number(!a.change) - Number(!b.change));
  const [path, setPath] = useState<string>();
  const file = files.find((each) => each.path === path) ?? files[0];
  const hint = contents.replaces
    ? 'This updates a public game. The files that differ come first.'
    : undefined;
  return (
    <>
      <FieldRow id={field} label="File" hint={hint}>
        <select id={field} class="field" onChange={(event) => setPath(event.currentTarget.value)}>
          {files.map((each) => (
            <option key={each.path} value={each.path}>
              {each.change ? `${each.path} (${each.change})` : each.path}
            </option>
          ))}
        </select>
      </FieldRow>
      {file && <FileView id={id} contents={contents} file={file} />}
    </>
  );
}

export function ReviewDialog({ publication, onClose }: Closable & { publication: Publication }) {
  const { value: contents, problem } = useFetched(() => publishing.contents(publication.id));
  function play(game: Game) {
    onClose();
    openOverlay((close) => <NewTableDialog unlisted={game} onClose={close} />);
  }
  return (
    <Dialog title={publication.name} onClose={onClose}>
      <div class="stack publish">
        {!contents && (problem ? <Problem message={problem} /> : <Loading>Opening…</Loading>)}
        {contents && (
          <div class="row">
            <p class="grow" dir="auto">
              {contents.game.about}
            </p>
            <button type="button" class="button primary" onClick={() => play(contents.game)}>
              <Play size={15} />
              Play it
            </button>
          </div>
        )}
        {contents && <Files id={publication.id} contents={contents} />}
      </div>
    </Dialog>
  );
}
