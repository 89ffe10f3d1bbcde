const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
const DAY = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short' });
const SECOND = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium' });

/** A date and a time to the second. */
export function formatMoment(time: number): string {
  return `${DAY.format(time)}, ${SECOND.format(time)}`;
}

/** A time of day, with its date unless that is today. */
export function Time({ time }: { time: number }) {
  const date = new Date(time);
  const today = date.toDateString() === new Date().toDateString();
  return (
    <time dateTime={date.toISOString()}>
      {!today && `${DAY.format(date)}, `}
      {CLOCK.format(date)}
    </time>
  );
}
