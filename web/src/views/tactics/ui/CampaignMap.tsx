/** A campaign between battles: its map, my progress, and a briefing for each level. */
import { Check, Lock, Star, Swords } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { askToSend } from '../commands';
import type { Campaign, Level } from '../items';
import { usePost } from '../post';
import { nextLevel } from '../progress';
import { chooseMap } from './dialogs';
import './campaign.css';

const MOST_STARS = 5;

interface Choosing {
  campaign: Campaign;
  chosen: number;
  onChoose(level: number): void;
}

/** Takes no room if the pack lacks it. */
function PackPicture({ path }: { path: string | undefined }) {
  const { frame } = usePost();
  const [missing, setMissing] = useState<string>();
  if (!path || path === missing) return null;
  return <img src={frame.pictureAt(path)} alt="" onError={() => setMissing(path)} />;
}

function Standing({ level, number }: { level: Level | undefined; number: number }) {
  if (level?.won) return <Check size={18} role="img" aria-label="Won:" />;
  return level?.open ? number + 1 : <Lock size={15} role="img" aria-label="Locked:" />;
}

function Chart({ campaign, chosen, onChoose }: Choosing) {
  return (
    <div class="tactics-chart">
      <PackPicture path={campaign.picture} />
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {campaign.roads.map(({ from: [x1, y1], to: [x2, y2], highlight }, at) => (
          <line key={at} x1={x1} y1={100 - y1} x2={x2} y2={100 - y2} data-highlight={highlight} />
        ))}
      </svg>
      {campaign.icons.map(({ level, title, x, y, highlight }, at) => (
        <button
          key={at}
          type="button"
          style={{ left: `${x}%`, top: `${100 - y}%` }}
          aria-pressed={level === chosen}
          data-highlight={highlight}
          onClick={() => onChoose(level)}
        >
          <span class="tactics-pin" data-won={campaign.levels[level]?.won}>
            <Standing level={campaign.levels[level]} number={level} />
          </span>
          <bdi>{title}</bdi>
        </button>
      ))}
    </div>
  );
}

function Briefing({ level, number }: { level: Level; number: number }) {
  const post = usePost();
  const stars = Math.min(MOST_STARS, Math.max(0, Math.round(level.difficulty)));
  const mayPlay = post.frame.mySeats.value.length > 0 || post.frame.hosting.value;
  return (
    <section class="tactics-briefing" aria-label="Briefing">
      <PackPicture path={level.picture} />
      <h3 dir="auto">{level.name}</h3>
      {stars > 0 && (
        <p class="tactics-stars" role="img" aria-label={`Difficulty ${level.difficulty}`}>
          {Array.from({ length: stars }, (_, at) => (
            <Star key={at} size={15} fill="currentColor" />
          ))}
        </p>
      )}
      {level.about && (
        <p class="hint" dir="auto">
          {level.about}
        </p>
      )}
      {level.summary && <p dir="auto">{level.summary}</p>}
      {level.terms && (
        <p class="tactics-terms" dir="auto">
          {level.terms}
        </p>
      )}
      {mayPlay && (
        <button
          type="button"
          class="button primary"
          disabled={!level.open}
          onClick={() => post.send({ verb: 'level', level: number })}
        >
          {level.open ? <Swords size={17} /> : <Lock size={17} />}
          {level.open ? (level.won ? 'Play again' : 'Begin') : 'Not open yet'}
        </button>
      )}
    </section>
  );
}

function Levels({ campaign, chosen, onChoose }: Choosing) {
  return (
    <ol class="tactics-levels" aria-label="Levels">
      {campaign.levels.map((level, at) => (
        <li key={at}>
          <button
            type="button"
            class="row"
            aria-pressed={at === chosen}
            onClick={() => onChoose(at)}
          >
            <span class="tactics-pin" data-won={level.won}>
              <Standing level={level} number={at} />
            </span>
            <bdi class="clipped">{level.name}</bdi>
          </button>
        </li>
      ))}
    </ol>
  );
}

export function CampaignMap({ campaign }: { campaign: Campaign }) {
  const post = usePost();
  const { levels } = campaign;
  const [picked, onChoose] = useState<number>();
  const chosen = picked ?? nextLevel(campaign) ?? 0;
  const level = levels[chosen];
  const won = levels.filter((one) => one.won).length;
  const reset = () =>
    askToSend(
      post,
      { verb: 'reset-campaign' },
      'Start the campaign afresh',
      'Every level that you have won is forgotten.',
    );
  return (
    <section class="tactics-campaign" aria-label="Campaign">
      <header>
        <h2 dir="auto">{campaign.name}</h2>
        <p dir="auto">{campaign.about}</p>
        <p class="row">
          <progress aria-label="Progress" max={levels.length} value={won} />
          {won} of {levels.length} won
        </p>
      </header>
      {campaign.icons.length > 0 && <Chart {...{ campaign, chosen, onChoose }} />}
      <div class="tactics-dossier">
        {level && <Briefing level={level} number={chosen} />}
        <Levels {...{ campaign, chosen, onChoose }} />
        {post.frame.hosting.value && (
          <div class="tactics-ways">
            <button type="button" class="button" onClick={() => chooseMap(post)}>
              Another map
            </button>
            <button type="button" class="button" disabled={won === 0} onClick={reset}>
              Start afresh
            </button>
          </div>
        )}
      </div>
    </section>
  );
}
