/** The form for the look of a piece in play. */
import { ImagePlus } from 'lucide-preact';
import { type Dispatch, type StateUpdater, useState } from 'preact/hooks';
import { FaceList } from '../../../../looks/FaceList';
import { chooseFiles, useOfferedFiles } from '../../../../looks/files';
import { LookPreview } from '../../../../looks/LookPreview';
import { hasFaces, MOST_FACES, mainFaceIndex } from '../../../../looks/looks';
import { Measures } from '../../../../looks/Measures';
import { Progress } from '../../../../looks/Progress';
import { Queue } from '../../../../looks/queue';
import { type Upload, uploadPicture } from '../../../../looks/uploads';
import { Form, FormButtons } from '../../../../ui/Form';
import type { Look } from '../../items';
import '../../../../looks/look.css';

interface LookFormProps {
  look: Look;
  setLook: Dispatch<StateUpdater<Look>>;
  onSubmit(): Promise<unknown>;
  onDone(): void;
  onCancel(): void;
}

/** Adds a picture as the last face, or puts it in place of a face's own. */
function withPicture(look: Look, { image, tiles }: Upload, replacing: number | null): Look {
  const faces = [...(look.faces ?? [])];
  const index = replacing ?? faces.length;
  faces[index] = { ...faces[index], image, tiles };
  return { ...look, faces, numbers: faces.length > 1 ? undefined : look.numbers };
}

export function LookForm(props: LookFormProps) {
  const { look, setLook } = props;
  const [queue] = useState(() => new Queue<Upload>());
  const [chosen, setChosen] = useState<number>();
  const shown = chosen !== undefined && look.faces?.[chosen] ? chosen : mainFaceIndex(look);
  const change = (changes: Partial<Look>) => setLook((current) => ({ ...current, ...changes }));

  function upload(files: File[], replacing: number | null = null) {
    const jobs = files.map((file) => ({
      name: file.name,
      run: () => uploadPicture(file, look.kind === 'board'),
      deliver: (picture: Upload) => setLook((current) => withPicture(current, picture, replacing)),
    }));
    queue.add(jobs);
  }

  useOfferedFiles(hasFaces(look), upload);

  async function submit() {
    if (queue.waiting.value[0]) throw new Error('Wait for the pictures to finish uploading.');
    if (hasFaces(look) && !look.faces?.length) throw new Error('Add a picture first.');
    if (look.faces?.[MOST_FACES]) throw new Error(`A piece can have up to ${MOST_FACES} faces.`);
    await props.onSubmit();
  }

  return (
    <div class="look-form">
      <Form
        onSubmit={submit}
        onDone={props.onDone}
        footer={<FormButtons verb="Save" onCancel={props.onCancel} />}
      >
        <div class="look-top">
          <Measures look={look} change={change} />
          <LookPreview look={look} index={shown} />
        </div>
        {look.faces?.[0] && (
          <FaceList
            look={look}
            faces={look.faces}
            shown={shown}
            onShow={setChosen}
            onChange={(faces) => change({ faces })}
            changing={(index) => ({
              onClick: () => chooseFiles(false, (one) => upload(one, index)),
            })}
          />
        )}
        {hasFaces(look) && (
          <button type="button" class="picture-drop" onClick={() => chooseFiles(true, upload)}>
            <ImagePlus size={20} /> Add pictures <span class="hint">or drop them here</span>
          </button>
        )}
        <Progress queue={queue} />
      </Form>
    </div>
  );
}
