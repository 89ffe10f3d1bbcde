// Finds the noun phrases in English prose without a dictionary. Words that are not in the closed
// classes below come in runs, and what stands before a run says whether it can name something.

const set = (words) => new Set(words.trim().split(/\s+/));

const DETERMINERS = set(`
  a an the some each every another several many few its his her their your my our whose both
  one two three four five six seven eight nine ten eleven twelve nineteen twenty forty hundred thousand`);

const PREPOSITIONS = set(`
  of in on at with by from under over into onto through between among behind beside beyond above
  below beneath across along round around against towards past upon inside outside near for off`);

/** What follows these is a comparison or is denied, and so is not there, up to the next stop. */
const UNREAL = set('like as than no without if though not never nothing nobody would');

const OTHER_WORDS = set(`
  i you he she it we they me him them us this that these those there here who which what where when
  while why how itself himself herself themselves yourself somebody something everything everybody
  anybody anything else own other others all any most more much less such same either neither none
  and or but so because until since then yet to up down out back away about after before
  is are was were be been being am has have had do does did can could will shall should may might must
  very too quite rather just only still now once again also even ever always almost already enough far
  north south east west northeast northwest southeast southwest`);

const isContraction = (word) => /n't$|'(ll|d|ve|re|m)$|^(it|that|there|he|she|here)'s$/.test(word);
const isAdverb = (word) => /...ly$/.test(word);

/** Speech, emphasis and lettering are quoted: what they mention need not be present. */
function withoutQuotations(text) {
  return text.replace(/“[^”]*”/g, '.').replace(/\b[A-Z]{2,}\b[A-Z ,'-]*/g, '.');
}

/** Each phrase is its words, in lower case, with any verb that follows them directly. */
export function nounPhrases(text) {
  const tokens = withoutQuotations(text)
    .toLowerCase()
    .match(/\p{L}+(?:['-]\p{L}+)*|[.,;:!?—\n]/gu);
  const phrases = [];
  let run = null;
  let expectsNoun = true;
  let isReal = true;
  for (const token of tokens ?? []) {
    if (isAdverb(token)) continue;
    if (!/\p{L}/u.test(token)) {
      [run, expectsNoun, isReal] = [null, token !== ',' && token !== '—', true];
    } else if (DETERMINERS.has(token) || PREPOSITIONS.has(token)) {
      [run, expectsNoun] = [null, true];
    } else if (UNREAL.has(token) || OTHER_WORDS.has(token) || isContraction(token)) {
      [run, expectsNoun] = [null, false];
      isReal &&= !UNREAL.has(token);
    } else if (run) {
      run.push(token);
    } else if (expectsNoun && isReal) {
      run = [token];
      phrases.push(run);
    }
  }
  return phrases.map((words) => words.map((word) => word.replace(/'s$/, '')));
}
