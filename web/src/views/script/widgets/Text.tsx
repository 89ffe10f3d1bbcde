import { isFieldName, type Label, type TextWidget } from '../items';
import { type Sitting, useSitting } from '../sitting';

/** With the present values of its fields. */
export function readLabel(label: Label, sitting: Sitting): string {
  const parts = [label].flat();
  return parts.map((part) => (isFieldName(part) ? sitting.wordsOf(part.field) : part)).join('');
}

export function Text({ widget }: { widget: TextWidget }) {
  const { type, text, size, tone, bold } = widget;
  const Tag = type === 'heading' ? 'h2' : 'p';
  return (
    <Tag class={`script-${type}`} dir="auto" data-size={size} data-tone={tone} data-bold={bold}>
      {readLabel(text, useSitting())}
    </Tag>
  );
}
