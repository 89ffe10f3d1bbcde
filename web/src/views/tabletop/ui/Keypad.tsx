/** The keypad of a calculator on the table. Everybody sees the answer on the piece. */
import { useState } from 'preact/hooks';
import type { Piece } from '../items';
import { FloatingWindow } from '../windows/FloatingWindow';
import type { TableProps } from './part';
import './tools.css';

const KEYS = [...'C()⌫789÷456×123−0d=+'];
const TYPED: Record<string, string> = { '÷': '/', '×': '*', '−': '-' };
const NAMES: Record<string, string> = { C: 'Clear', '⌫': 'Backspace', d: 'Dice' };

function OpenKeypad({ table, piece, item }: TableProps & { piece: string; item: Piece }) {
  const [sum, setSum] = useState('');
  const [problem, setProblem] = useState('');

  async function calculate(event: Event) {
    event.preventDefault();
    const refusal = await table.link.act(
      { verb: 'calculate', items: [piece], sum },
      { quiet: true },
    );
    setProblem(refusal?.message ?? '');
    if (!refusal) setSum((typed) => (typed === sum ? '' : typed));
  }

  function press(key: string) {
    if (key === 'C') setSum('');
    else if (key === '⌫') setSum(sum.slice(0, -1));
    else if (key !== '=') setSum(sum + (TYPED[key] ?? key));
  }

  function close() {
    table.calculator.value = null;
  }

  return (
    <FloatingWindow
      name="calculator"
      title="Calculator"
      size={{ w: 260, h: 360 }}
      side="right"
      onClose={close}
    >
      <form class="keypad" onSubmit={calculate}>
        <output class={problem ? 'refused' : undefined}>{problem || item.display || '0'}</output>
        <input
          class="field"
          aria-label="Sum"
          placeholder="12 * 3 + 2d6"
          inputMode="none"
          required
          data-first-focus
          value={sum}
          onInput={(event) => setSum(event.currentTarget.value)}
        />
        {KEYS.map((key) => (
          <button
            key={key}
            type={key === '=' ? 'submit' : 'button'}
            class={key === '=' ? 'button primary' : 'button'}
            aria-label={NAMES[key]}
            onClick={() => press(key)}
          >
            {key}
          </button>
        ))}
      </form>
    </FloatingWindow>
  );
}

export function Keypad({ table }: TableProps) {
  const key = table.calculator.value;
  if (key === null || !table.playing) return null;
  const item = table.scene.value.byKey.get(key)?.item;
  return item?.kind === 'calculator' ? (
    <OpenKeypad key={key} table={table} piece={key} item={item} />
  ) : null;
}
