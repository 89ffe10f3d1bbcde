// Completion for three shells, from the commands of help.js.
import { takesPath } from './help.js';

const names = (things) => things.map(({ name }) => name).join(' ');
const firstClause = (about) => about.split(/[;:]| \(| {/)[0];
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** Where it offers nothing, bash offers files. */
export function bash(commands) {
  const values = commands.flatMap(({ name, flags }) =>
    flags
      .filter((flag) => flag.value)
      .map((flag) => `    '${name} ${flag.name} '*) words='${flag.choices.join(' ')}' ;;`),
  );
  const flagLists = commands.map(
    ({ name, flags }) => `    '${name} '*' -') words='${names(flags)}' ;;`,
  );
  const firstWords = commands
    .filter(({ words }) => words.length > 0)
    .map(({ name, words }) => `    '${name} ${name} '*) words='${words.join(' ')}' ;;`);
  return `_toybox() {
    local words='' before=$3 typed=$2
    [[ $before == = ]] && before=\${COMP_WORDS[COMP_CWORD - 2]}
    ((COMP_CWORD == 1)) && words='${names(commands)} --help --version'
    ((COMP_CWORD > 1)) && case "\${COMP_WORDS[1]} $before \${typed:0:1}" in
${[...values, ...flagLists, ...firstWords].join('\n')}
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}
complete -o default -F _toybox toybox
`;
}

function zshFlag(flag) {
  const about = firstClause(flag.about).replace(/[[\]]/g, '\\$&');
  if (!flag.value) return quoted(`${flag.name}[${about}]`);
  const other = takesPath(flag) ? '_files' : ' ';
  const action = flag.choices.length > 0 ? `(${flag.choices.join(' ')})` : other;
  return quoted(`*${flag.name}=[${about}]:${flag.value.replaceAll(':', '\\:')}:${action}`);
}

export function zsh(commands) {
  const cases = commands.map(({ name, flags, words }) => {
    const first = words.length > 0 ? [quoted(`1:what:(${words.join(' ')})`)] : [];
    const specs = [...flags.map(zshFlag), ...first, "'*:file:_files'"];
    return `${name})\n    _arguments ${specs.join(' \\\n        ')} ;;`;
  });
  return `#compdef toybox
local -a subcommands=(
${commands.map(({ name, about }) => `    ${quoted(`${name}:${about}`)}`).join('\n')}
)
if ((CURRENT == 2)); then
    _describe command subcommands
    return
fi
shift words
((CURRENT--))
case $words[1] in
${cases.join('\n')}
esac
`;
}

function fishFlag(flag) {
  const other = takesPath(flag) ? ' -r' : ' -x';
  const value = flag.choices.length > 0 ? ` -x -a '${flag.choices.join(' ')}'` : other;
  return `-l ${flag.name.slice(2)}${flag.value ? value : ''} -d ${quoted(firstClause(flag.about))}`;
}

export function fish(commands) {
  const lines = commands.flatMap(({ name, about, flags, words }) => {
    const within = `-n '__fish_seen_subcommand_from ${name}'`;
    const offered = words.join(' ');
    const first = `${within} -n 'not __fish_seen_subcommand_from ${offered}' -f -a '${offered}'`;
    return [
      `-n __fish_use_subcommand -f -a ${name} -d ${quoted(about)}`,
      ...flags.map((flag) => `${within} ${fishFlag(flag)}`),
      ...(offered ? [first] : []),
    ];
  });
  return lines.map((line) => `complete -c toybox ${line}\n`).join('');
}
