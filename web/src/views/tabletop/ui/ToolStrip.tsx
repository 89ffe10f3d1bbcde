/** The switch between the layers, and the tools that need no piece. */
import { IconButton } from '../../../ui/IconButton';
import { TOOLS } from '../tools/commands';
import type { Tool } from '../tools/tools';
import type { TableProps } from './part';
import './tools.css';

const ON_STRIP: Tool[] = ['pieces', 'boards', 'fog', 'pen', 'ruler'];

export function ToolStrip({ table }: TableProps) {
  const held = table.tools.tool.value;
  // Typing and erasing are chosen on the pen's own bar.
  const lit = ON_STRIP.includes(held) ? held : 'pen';
  return (
    <div
      class="tool-strip floating"
      role="toolbar"
      aria-label="Layers and tools"
      aria-orientation="vertical"
    >
      {ON_STRIP.filter((tool) => table.mayUse(tool)).map((tool) => (
        <IconButton
          key={tool}
          icon={TOOLS[tool].icon}
          label={TOOLS[tool].label}
          title={`${TOOLS[tool].label} (${TOOLS[tool].key})`}
          aria-pressed={tool === lit}
          onClick={() => table.takeUp(tool === lit ? 'pieces' : tool)}
        />
      ))}
    </div>
  );
}
