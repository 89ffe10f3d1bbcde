import { PageHeading } from '../PageHeading';

export function Maker({ item }: { item?: number; folder?: number; active: boolean }) {
  return <PageHeading title={item ? 'Edit a piece' : 'Make a piece'} />;
}
