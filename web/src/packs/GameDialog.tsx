/** How a game stands: where it comes from, what is wrong with it, and what can be done about it. */
import { FlaskConical, RefreshCw, Trash2 } from 'lucide-preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { linkToLab } from '../lab/address';
import type { Diagnostic, Game, Pack, PackProgress, Repository } from '../protocol';
import { askFirst } from '../ui/confirm';
import { Dialog } from '../ui/Dialog';
import { Problem } from '../ui/Form';
import { FieldRow } from '../ui/fields';
import { type Closable, openOverlay } from '../ui/overlays';
import { PublishedButtons } from '../workshop/publishing/InLobby';
import { gameById, packs } from './games';
import { PlayNowButton } from './PlayNowButton';
import { counted } from './words';
import { ZipButton } from './ZipButton';

const SHORT_HASH = 7;

const STEPS: Record<PackProgress['step'], string> = {
  asking: 'Looking for updates…',
  fetching: 'Fetching…',
  checking: 'Checking…',
  storing: 'Storing…',
};

export function UpdateProgress({ progress: { step, percent } }: { progress: PackProgress }) {
  return (
    <div class="row hint" role="status">
      {STEPS[step]}
      <progress
        class="pack-bar grow"
        aria-label="Updating"
        max={100}
        {...(percent > 0 && { value: percent })}
      />
    </div>
  );
}

function FindingList({ kind, found }: { kind: 'error' | 'warning'; found: Diagnostic[] }) {
  return (
    <ul class={`findings ${kind}s`}>
      {found.map((each) => (
        <li key={each}>
          {each.file && (
            <code>
              {each.file}
              <span class="finding-place">{`:${each.line}:${each.column}`}</span>
            </code>
          )}
          {each.message}
        </li>
      ))}
    </ul>
  );
}

/** Beside errors the warnings are folded away, since one error often causes many of them. */
function Findings({ game: { errors, warnings } }: { game: Game }) {
  return (
    <>
      {errors.length > 0 && (
        <section>
          <h3 class="label">{counted(errors.length, 'error')}</h3>
          <FindingList kind="error" found={errors} />
        </section>
      )}
      {warnings.length > 0 && (
        <details class="folded-findings" open={errors.length === 0}>
          <summary class="label">{counted(warnings.length, 'warning')}</summary>
          <FindingList kind="warning" found={warnings} />
        </details>
      )}
    </>
  );
}

function standingOf({ playable, behind, errors, version = '', pack }: Game): string {
  const name = pack?.git ? `commit ${pack.git.commit}` : `version ${version}`;
  const short = name.slice(0, name.indexOf(' ') + 1 + SHORT_HASH);
  if (!playable) return 'It cannot be played until its errors are mended.';
  if (behind) return `It could not be updated, so new tables get the last good one, ${short}.`;
  if (errors.length > 0)
    return `Only part of it can be played. New tables get ${short}, without whatever has errors.`;
  return `Ready to play. New tables get ${short}.`;
}

interface PackProps {
  pack: Pack;
  onProblem(message?: string): void;
}

function attempt(request: Promise<unknown>, onProblem: PackProps['onProblem']): void {
  onProblem();
  request.catch((error: Error) => onProblem(error.message));
}

function BranchField({ pack, git, onProblem }: PackProps & { git: Repository }) {
  const id = useId();
  const branches = new Set([...git.branches, git.branch].filter(Boolean));
  const hint = 'Only your own new tables use it. Tables on a branch are never rated.';
  return (
    <FieldRow id={id} label="My branch" hint={hint}>
      <select
        id={id}
        class="field"
        value={git.branch}
        aria-describedby={`${id}-hint`}
        onChange={(event) =>
          attempt(packs.chooseBranch(pack, event.currentTarget.value), onProblem)
        }
      >
        <option value="">{git.main || 'The main one'} (what everybody plays)</option>
        {[...branches].map((branch) => (
          <option key={branch}>{branch}</option>
        ))}
      </select>
    </FieldRow>
  );
}

function PackButtons({ name, pack, onProblem }: PackProps & { name: string }) {
  const remove = () =>
    askFirst({
      title: `Remove ${name}?`,
      consequence: 'Nobody can start a new table of it. Its tables and saves go on working.',
      verb: 'Remove',
      run: () => packs.remove(pack),
    });
  return (
    <div class="row pack-buttons">
      {pack.git && (
        <button type="button" class="button" onClick={() => attempt(packs.update(pack), onProblem)}>
          <RefreshCw size={16} />
          Check for updates
        </button>
      )}
      {pack.mine && !pack.git && (
        <ZipButton send={(file, sent) => packs.replaceZip(pack, file, sent)} onProblem={onProblem}>
          Upload a new version
        </ZipButton>
      )}
      {pack.mine && (
        <button type="button" class="button quiet" onClick={remove}>
          <Trash2 size={16} />
          Remove
        </button>
      )}
    </div>
  );
}

function GameDialog({ id, onClose }: Closable & { id: string }) {
  const game = gameById(id);
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    if (!game) onClose();
  }, [game, onClose]);
  if (!game) return null;
  const { pack } = game;
  return (
    <Dialog title={game.name} onClose={onClose}>
      <div class="stack">
        {game.about && <p dir="auto">{game.about}</p>}
        {pack?.git && <p class="hint pack-url">From {pack.git.url}</p>}
        {pack?.progress ? (
          <UpdateProgress progress={pack.progress} />
        ) : (
          <p role="status">{standingOf(game)}</p>
        )}
        <Findings game={game} />
        {pack?.git && <BranchField pack={pack} git={pack.git} onProblem={setProblem} />}
        <Problem message={problem} />
        {game.playable && (
          <div class="row pack-buttons">
            <PlayNowButton game={game} />
            {game.bots && (
              <a class="button" {...linkToLab(game.id)}>
                <FlaskConical size={16} />
                Playtest lab
              </a>
            )}
          </div>
        )}
        {game.published && <PublishedButtons name={game.name} published={game.published} />}
        {pack && <PackButtons name={game.name} pack={pack} onProblem={setProblem} />}
      </div>
    </Dialog>
  );
}

export function showDetails(id: string): void {
  openOverlay((close) => <GameDialog id={id} onClose={close} />);
}
