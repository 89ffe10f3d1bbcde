import { PageHeading } from '../PageHeading';

export function Importer(_: { folder?: number; active: boolean }) {
  return <PageHeading title="Import" />;
}
