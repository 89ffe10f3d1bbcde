import { Images } from 'lucide-preact';
import { Problem } from '../ui/Form';
import { useFetched } from '../ui/fetched';
import { EmptyState, Loading } from '../ui/status';
import { drafts } from './api';

/** A form's field `picture`: the address of one of the pictures in my library. */
export function PictureChooser() {
  const { value, problem } = useFetched(drafts.pictures);
  if (!value) return problem ? <Problem message={problem} /> : <Loading>Finding them…</Loading>;
  if (value.images.length === 0) {
    return (
      <EmptyState icon={Images}>Your library has no pictures. Toymaker makes them.</EmptyState>
    );
  }
  return (
    <div class="picture-chooser" role="radiogroup" aria-label="Picture">
      {value.images.map((image, index) => (
        <label key={image}>
          <input class="visually-hidden" type="radio" name="picture" value={image} />
          <img src={image} alt={`Number ${index + 1}`} loading="lazy" />
        </label>
      ))}
    </div>
  );
}
