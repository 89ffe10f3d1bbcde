import type { Pointers } from '../input/pointers';
import type { Table } from '../table';

export interface TableProps {
  table: Table;
}

/** The props of a part of the view that starts gestures or needs to know where things are. */
export interface PartProps extends TableProps {
  pointers: Pointers;
}
