/** Draws each kind of widget, once its time has come. */
import type { ComponentChildren } from 'preact';
import { flatten } from '../items';
import { useSitting } from '../sitting';
import { LONG_AGO, type Staged } from '../staging';
import { Box } from './Box';
import { Button, MoveForms } from './Buttons';
import { Control } from './Controls';
import { Dice } from './Dice';
import { Progress, Timer } from './Gauges';
import { addressOf, Image } from './Image';
import { Text } from './Text';
import './widgets.css';

function draw({ widget, children, moves }: Staged): ComponentChildren {
  switch (widget.type) {
    case 'window':
    case 'panel':
    case 'row':
    case 'column':
    case 'grid':
      return (
        <Box widget={widget}>
          <Widgets staged={children} />
        </Box>
      );
    case 'text':
    case 'heading':
      return <Text widget={widget} />;
    case 'separator':
      return <hr class="script-rule" />;
    case 'image':
      return <Image picture={widget.picture} width={widget.width} />;
    case 'dice':
      return <Dice widget={widget} moves={moves} />;
    case 'button':
      return <Button widget={widget} />;
    case 'list':
    case 'number':
    case 'input':
      return <Control widget={widget} />;
    case 'progress':
      return <Progress widget={widget} />;
    case 'timer':
      return <Timer widget={widget} />;
    case 'moves':
      return <MoveForms only={widget.only} />;
  }
}

/** Fetches the pictures that are about to take a stand-in's place. */
function Preload({ staged }: { staged: Staged }) {
  const { frame } = useSitting();
  return flatten([staged.widget]).map(
    (widget, at) =>
      widget.type === 'image' && (
        <img key={at} src={addressOf(widget.picture, frame)} alt="" hidden />
      ),
  );
}

/** One that is still to come keeps its room, so that nothing jumps when it appears. */
function Delayed({ staged }: { staged: Staged }) {
  const { widget, due, before } = staged;
  const isEarly = useSitting().now.value < due && !(widget.type === 'dice' && widget.reveal);
  const isEntering = due !== LONG_AGO && !before && widget.type !== 'dice';
  const state = isEarly && !before ? 'early' : isEntering ? 'entering' : 'there';
  return (
    <div class="script-delayed" data-state={state}>
      {draw(isEarly && before ? before : staged)}
      {isEarly && before && <Preload staged={staged} />}
    </div>
  );
}

function Widget({ staged }: { staged: Staged }) {
  return staged.widget.delay ? <Delayed staged={staged} /> : draw(staged);
}

export function Widgets({ staged }: { staged: readonly Staged[] }) {
  return (
    <>
      {staged.map((one) => (
        <Widget key={one.key} staged={one} />
      ))}
    </>
  );
}
