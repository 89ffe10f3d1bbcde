/** The form for a look, shared by editing a piece in play and making a new one. */
import { ImagePlus } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { type Dispatch, type StateUpdater, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { FaceList } from '../../../../looks/FaceList';
import { LookPreview } from '../../../../looks/LookPreview';
import { hasFaces, MOST_FACES, mainFaceIndex } from '../../../../looks/looks';
import { Measures } from '../../../../looks/Measures';
import { type Upload, uploadPicture } from '../../../../looks/uploads';
import { Form, FormButtons, Problem } from '../../../../ui/Form';
import { Loading } from '../../../../ui/status';
import type { Look } from '../../items';
import '../../../../looks/look.css';

interface LookFormProps {
  look: Look;
  setLook: Dispatch<StateUpdater<Look>>;
  /** The label of the button that submits. */
  verb: string;
  /** Called for each picture, before it becomes a face. */
  onUpload?(upload: Upload, file: File): void;
  onSubmit(): Promise<unknown>;
  onDone(): void;
  onCancel(): void;
  /** What goes above the fields. */
  children?: ComponentChildren;
}

/** Adds a picture as the last face, or puts it in place of a face's own. */
function withPicture(look: Look, { image, tiles }: Upload, replacing: number | null): Look {
  const faces = [...(look.faces ?? [])];
  const index = replacing ?? faces.length;
  faces[index] = { ...faces[index], image, tiles };
  return { ...look, faces, numbers: faces.length > 1 ? undefined : look.numbers };
}

/** Uploads files one after another, so that the faces keep their order. */
function useUploads({ look, setLook, onUpload }: LookFormProps) {
  const [waiting, setWaiting] = useState(0);
  const [problem, setProblem] = useState<string>();

  async function upload(files: File[], replacing: number | null = null) {
    if (replacing === null && files.length + (look.faces?.length ?? 0) > MOST_FACES) {
      setProblem(`A piece can have up to ${MOST_FACES} faces.`);
      return;
    }
    setProblem(undefined);
    setWaiting((count) => count + files.length);
    for (const file of files) {
      try {
        const picture = await uploadPicture(file, look.kind === 'board');
        onUpload?.(picture, file);
        setLook((current) => withPicture(current, picture, replacing));
      } catch (error) {
        setProblem((error as Error).message);
      }
      setWaiting((count) => count - 1);
    }
  }
  return { upload, waiting, problem };
}

/** Takes a drop anywhere on the page, where a near miss would have the browser open the file. */
function useDroppedFiles(onDrop: (files: File[]) => void): void {
  useLayoutEffect(() => {
    const listener = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') onDrop([...event.dataTransfer.files]);
    };
    const listening = new AbortController();
    addEventListener('dragover', listener, { signal: listening.signal });
    addEventListener('drop', listener, { signal: listening.signal });
    return () => listening.abort();
  });
}

export function LookForm(props: LookFormProps) {
  const { look, setLook } = props;
  const { upload, waiting, problem } = useUploads(props);
  const [chosen, setChosen] = useState<number>();
  const shown = chosen !== undefined && look.faces?.[chosen] ? chosen : mainFaceIndex(look);
  const chooser = useRef<HTMLInputElement>(null);
  const replacing = useRef<number | null>(null);
  const change = (changes: Partial<Look>) => setLook((current) => ({ ...current, ...changes }));

  function choosePictures(index: number | null) {
    if (!chooser.current) return;
    replacing.current = index;
    chooser.current.multiple = index === null;
    chooser.current.click();
  }

  function onChosen({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    void upload([...(input.files ?? [])], replacing.current);
    input.value = '';
  }

  useDroppedFiles((files) => hasFaces(look) && upload(files));

  async function submit() {
    if (waiting > 0) throw new Error('Wait for the pictures to finish uploading.');
    if (hasFaces(look) && !look.faces?.length) throw new Error('Add a picture first.');
    await props.onSubmit();
  }

  return (
    <div class="look-form">
      <Form
        onSubmit={submit}
        onDone={props.onDone}
        footer={<FormButtons verb={props.verb} onCancel={props.onCancel} />}
      >
        {props.children}
        <div class="look-top">
          <Measures look={look} change={change} />
          <LookPreview look={look} index={shown} />
        </div>
        {look.faces?.[0] && (
          <FaceList
            look={look}
            shown={shown}
            onShow={setChosen}
            onChange={(faces) => change({ faces })}
            onReplace={choosePictures}
          />
        )}
        {hasFaces(look) && (
          <button type="button" class="picture-drop" onClick={() => choosePictures(null)}>
            <ImagePlus size={20} /> Add pictures <span class="hint">or drop them here</span>
          </button>
        )}
        <input ref={chooser} type="file" accept="image/*" hidden onChange={onChosen} />
        {waiting > 0 && <Loading>Uploading, {waiting} to go</Loading>}
        <Problem message={problem} />
      </Form>
    </div>
  );
}
