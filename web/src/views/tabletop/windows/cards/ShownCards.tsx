/** The cards that I peeked at or was shown, which stay until I close them. */
import { FaceImage } from '../../ui/FaceImage';
import type { TableProps } from '../../ui/part';
import { deskOf, type Showing } from '../desk';
import { FloatingWindow } from '../FloatingWindow';

const CARD_WIDTH = 124;

export function ShownCards({ table, by, showing }: TableProps & { by: number; showing: Showing }) {
  const { title, faces, unasked } = showing;
  const across = Math.min(Math.max(faces.length, 2), 4);

  function close() {
    const { showings } = deskOf(table);
    showings.value = new Map([...showings.value].filter(([other]) => other !== by));
  }

  return (
    <FloatingWindow
      name={`shown.${across}`}
      title={title}
      size={{ w: across * CARD_WIDTH + 32, h: faces.length > across ? 400 : 250, sheet: 214 }}
      unasked={unasked}
      onClose={close}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to scroll it */}
      <ol class="shown-cards" aria-label="Cards" tabIndex={0}>
        {faces.map((face, index) => (
          <li key={index}>
            <span class="face-box">
              <FaceImage face={face} />
            </span>
            <bdi>{face.name}</bdi>
          </li>
        ))}
      </ol>
    </FloatingWindow>
  );
}
