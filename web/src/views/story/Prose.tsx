import type { ComponentChildren } from 'preact';
import type { TextSpan } from './items';
import type { Paragraph } from './paragraphs';

export type Run = (command: string) => void;

interface LinkProps {
  command: string;
  run: Run;
  /** Old links stay clickable, but are not in the way of the Tab key. */
  passed?: boolean;
  children: ComponentChildren;
}

/** An anchor, since a button cannot break across lines. */
export function CommandLink({ command, run, passed, children }: LinkProps) {
  function follow(event: Event) {
    event.preventDefault();
    event.stopPropagation();
    run(command);
  }
  return (
    // biome-ignore lint/a11y/useValidAnchor: it is a link in running text, and wraps like one
    <a href="#story" class="story-link" title={command} tabIndex={passed ? -1 : 0} onClick={follow}>
      {children}
    </a>
  );
}

function styled({ text: plain, emphasis, strong }: TextSpan): ComponentChildren {
  // Authors type straight apostrophes, which look wrong beside curly quotation marks.
  const text = plain.replace(/(?<=\p{L})'(?=\p{L})/gu, '’');
  const inner = emphasis ? <em>{text}</em> : text;
  return strong ? <strong>{inner}</strong> : inner;
}

interface ProseProps {
  paragraph: Paragraph;
  run: Run;
  passed: boolean;
}

export function Prose({ paragraph: { key, style, spans }, run, passed }: ProseProps) {
  const texts = spans.filter((span) => 'text' in span);
  if (texts.length === 0) return null;
  const Tag = style === 'heading' ? 'h2' : 'p';
  return (
    <Tag class={`story-${style ?? 'text'}`} dir="auto" data-key={key}>
      {texts.map((span, index) =>
        span.command ? (
          <CommandLink key={index} command={span.command} run={run} passed={passed}>
            {styled(span)}
          </CommandLink>
        ) : (
          styled(span)
        ),
      )}
    </Tag>
  );
}
