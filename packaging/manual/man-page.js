// toybox(1), from the commands of help.js.

function escaped(text) {
  return text
    .replaceAll('\\', '\\e')
    .replaceAll('-', '\\-')
    .replace(
      /[^\n -~]/gu,
      (sign) => `\\[u${sign.codePointAt(0).toString(16).toUpperCase().padStart(4, '0')}]`,
    )
    .replace(/^[.']/gm, '\\&$&');
}

/** An indented line begins an entry, unless it is so deep that it goes on from the last. */
function lineOfHelp(line) {
  if (line === '') return '.PP';
  const usage = line.match(/^(?:Usage:| +or:| {6}) (toybox .*)/);
  if (usage) return `\\fB${escaped(usage[1])}\\fR\n.PP`;
  const limit = line.match(/^ {4}(\S+) +(\d+) +(.*)/);
  if (limit) return `.TP\n\\fB${escaped(limit[1])}\\fR (${limit[2]})\n${escaped(limit[3])}`;
  const entry = line.match(/^ {2}(\S+(?: \S+)*) {2,}(.*)/);
  if (entry) return `.TP\n\\fB${escaped(entry[1])}\\fR\n${escaped(entry[2])}`;
  return escaped(line.trim().replace(/(?<=",)(?=")/g, ' '));
}

function section({ name, help }) {
  const lines = help.trimEnd().split('\n').map(lineOfHelp);
  return `.SS ${name}\n${lines.join('\n').replaceAll('","', '",\\:"')}`;
}

export function manPage(commands, version, day) {
  return `.TH TOYBOX 1 ${day} "Toybox ${version}"
.nh
.ad l
.SH NAME
toybox \\- make, playtest and play turn-based games with friends in a browser
.SH SYNOPSIS
.B toybox
\\fICOMMAND\\fR [\\fIOPTION\\fR]...
.SH DESCRIPTION
Toybox is a self-hosted server for a free tabletop, scripted dice and card games,
text adventures and grid tactics.
Its other commands are for the authors of games and for the server's operator.
.SH COMMANDS
${commands.map(section).join('\n')}
.SH EXIT STATUS
0 for success, 1 for bad input or a failed check, and 2 for a wrong call.
.SH FILES
.TP
.I /etc/toybox/toybox.conf
The settings of the packaged service.
.TP
.I /var/lib/toybox
Its accounts, tables, games and pictures.
.TP
.I /usr/share/doc/toybox
The whole manual; begin with \\fIREADME.md\\fR.
.SH NOTES
The programs named \\fBtoybox\\-\\fR\\fINAME\\fR are workers that Toybox starts by itself,
to keep other people's files and scripts out of the server.
`;
}
