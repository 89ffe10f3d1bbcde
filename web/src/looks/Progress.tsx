/** How a queue of pictures is getting on, and what went wrong with each that failed. */
import { RotateCw, X } from 'lucide-preact';
import { IconButton } from '../ui/IconButton';
import type { Queue } from './queue';
import type { Upload } from './uploads';
import './look.css';

export function Progress({ queue }: { queue: Queue<Upload> }) {
  const waiting = queue.waiting.value;
  const ended = queue.ended.value;
  const all = ended + waiting.length;
  return (
    <>
      {waiting[0] && (
        <div class="row upload-progress">
          <div class="grow">
            <p class="hint clipped">
              {all > 1 && `${ended + 1} of ${all}: `}
              <bdi>{waiting[0].name}</bdi>
            </p>
            <progress aria-label="Uploading" max={all} {...(ended > 0 && { value: ended })} />
          </div>
          <button type="button" class="button quiet" onClick={() => queue.stop()}>
            Stop
          </button>
        </div>
      )}
      {queue.failures.value.map((failure) => (
        <div key={failure} class="row problem upload-failure">
          <p class="grow" role="alert">
            {failure.message}
          </p>
          <IconButton icon={RotateCw} label="Try again" onClick={() => queue.retry(failure)} />
          <IconButton icon={X} label="Dismiss" onClick={() => queue.dismiss(failure)} />
        </div>
      ))}
    </>
  );
}
