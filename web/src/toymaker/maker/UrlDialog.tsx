import { fetchPicture } from '../../looks/uploads';
import { Dialog } from '../../ui/Dialog';
import { type Fields, Form, FormButtons } from '../../ui/Form';
import { TextField } from '../../ui/fields';
import { addUpload } from './adding';
import type { ToolProps } from './bench';
import { titleOfFile } from './draft';

function titleOfUrl(url: string): string {
  const name = url.split(/[?#]/)[0]?.split('/').at(-1) ?? '';
  try {
    return titleOfFile(decodeURIComponent(name));
  } catch {
    return titleOfFile(name);
  }
}

export function UrlDialog({ bench, draft, target, onClose }: ToolProps) {
  async function submit(field: Fields) {
    const { tool } = bench.work.peek();
    const url = field('url').trim();
    const upload = await fetchPicture(url, draft.look.kind === 'board');
    const cancelled = bench.work.peek().tool !== tool;
    if (cancelled) return;
    addUpload(bench, upload, target, { title: titleOfUrl(url) });
    onClose();
  }

  return (
    <Dialog title="A picture from the web" onClose={onClose}>
      <Form onSubmit={submit} footer={<FormButtons verb="Fetch" onCancel={onClose} />}>
        <TextField
          label="URL"
          name="url"
          placeholder="https://example.com/dragon.png"
          hint="The address of the picture itself. The server keeps a copy."
        />
      </Form>
    </Dialog>
  );
}
