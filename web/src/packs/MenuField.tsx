/** Leads through a game's modes, versions and maps, a level at a time, to the form's `entry`. */
import { ChevronRight } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { MenuItem } from '../protocol';

interface MenuFieldProps {
  title: string;
  menu: MenuItem[];
  message?: string;
}

function Row({ item, first, onOpen }: { item: MenuItem; first: boolean; onOpen(): void }) {
  const words = (
    <>
      <span class="choice-label" dir="auto">
        <span class="grow">{item.name}</span>
        {item.menu && <ChevronRight size={16} />}
      </span>
      {(item.problem || item.about) && <span class="hint">{item.problem ?? item.about}</span>}
    </>
  );
  if (item.menu) {
    return (
      <button type="button" class="choice" onClick={onOpen}>
        {words}
      </button>
    );
  }
  return (
    <label class="choice">
      <input
        type="radio"
        name="entry"
        value={item.entry}
        defaultChecked={first}
        disabled={Boolean(item.problem)}
      />
      {words}
    </label>
  );
}

/** Goes straight through folders that hold only another folder. */
function opened(folder: MenuItem): MenuItem {
  const [only, another] = folder.menu ?? [];
  return only?.menu && !another
    ? opened({ ...folder, menu: only.menu, message: only.message ?? folder.message })
    : folder;
}

export function MenuField({ title, menu, message }: MenuFieldProps) {
  const [trail, setTrail] = useState<MenuItem[] | null>(null);
  const list = useRef<HTMLDivElement>(null);
  const levels: MenuItem[] = [{ name: title, menu, message }, ...(trail ?? [])];
  const items = levels.at(-1)?.menu ?? [];
  const [headline, ...lines] = (levels.at(-1)?.message ?? '').trim().split('\n');
  const firstEntry = items.find((item) => !item.menu && !item.problem);

  // The button that was pressed has gone, and the focus must not go with it.
  useLayoutEffect(() => {
    if (trail) list.current?.querySelector<HTMLElement>('button, input')?.focus();
  }, [trail]);

  return (
    <fieldset class="choices tiles game-menu">
      <legend class="label">What to play</legend>
      {levels.length > 1 && (
        <div class="menu-trail">
          {levels.slice(0, -1).map((level, depth) => (
            <button
              key={depth}
              type="button"
              class="button quiet"
              onClick={() => setTrail(levels.slice(1, depth + 1))}
            >
              <bdi>{level.name}</bdi>
              <ChevronRight size={14} />
            </button>
          ))}
          <bdi>{levels.at(-1)?.name}</bdi>
        </div>
      )}
      {headline && (
        <details class="menu-message" key={headline} open={lines.length === 0}>
          <summary dir="auto">{lines.length > 0 ? headline : 'About'}</summary>
          <p dir="auto">{lines.join('\n').trim() || headline}</p>
        </details>
      )}
      <div class="choice-list" ref={list} key={levels.length}>
        {items.map((item, index) => (
          <Row
            key={index}
            item={item}
            first={item === firstEntry}
            onOpen={() => setTrail([...levels.slice(1), opened(item)])}
          />
        ))}
      </div>
    </fieldset>
  );
}
