// games/liars-dice with its standard options, in boardgame.io. Run with a number of games, it has
// the library's random bots play them, and prints the actions and the CPU seconds that they took.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { RandomBot, Simulate } = require('boardgame.io/ai');
const { INVALID_MOVE, PlayerView } = require('boardgame.io/core');
const { InitializeGame, ProcessGameConfig } = require('boardgame.io/internal');

const PLAYERS = 2;
const DICE = 5;
const WARM_UP_GAMES = 1500;

function isRaise(bid, quantity, face) {
  if (quantity < 1 || quantity > PLAYERS * DICE || face < 2 || face > 6) return false;
  if (!bid) return true;
  return quantity >= bid.quantity && face >= bid.face && quantity + face > bid.quantity + bid.face;
}

function setup({ random }) {
  let rolls = random.D6(PLAYERS);
  while (rolls[0] === rolls[1]) rolls = random.D6(PLAYERS);
  return {
    players: { 0: random.D6(DICE), 1: random.D6(DICE) },
    opener: rolls[0] > rolls[1] ? 0 : 1,
    mayPass: true,
    bid: null,
    winner: null,
  };
}

const moves = {
  bid({ G, playerID }, quantity, face) {
    if (!isRaise(G.bid, quantity, face)) return INVALID_MOVE;
    G.bid = { player: playerID, quantity, face };
    G.mayPass = false;
  },
  pass({ G }) {
    if (!G.mayPass) return INVALID_MOVE;
    G.mayPass = false;
  },
  challenge({ G, playerID }) {
    if (!G.bid) return INVALID_MOVE;
    G.shown = [...G.players[0], ...G.players[1]];
    const found = G.shown.filter((die) => die === 1 || die === G.bid.face).length;
    G.winner = found >= G.bid.quantity ? G.bid.player : playerID;
  },
};

function enumerate(G) {
  const offers = [];
  for (let quantity = G.bid?.quantity ?? 1; quantity <= PLAYERS * DICE; quantity++) {
    for (let face = G.bid?.face ?? 2; face <= 6; face++) {
      if (isRaise(G.bid, quantity, face)) offers.push({ move: 'bid', args: [quantity, face] });
    }
  }
  if (G.mayPass) offers.push({ move: 'pass', args: [] });
  if (G.bid) offers.push({ move: 'challenge', args: [] });
  return offers;
}

const game = ProcessGameConfig({
  setup,
  moves,
  playerView: PlayerView.STRIP_SECRETS,
  turn: {
    maxMoves: 1,
    order: { first: ({ G }) => G.opener, next: ({ ctx }) => (ctx.playOrderPos + 1) % PLAYERS },
  },
  endIf: ({ G }) => (G.winner === null ? undefined : { winner: G.winner }),
});

async function play(games) {
  const bots = new RandomBot({ enumerate });
  let actions = 0;
  for (let played = 0; played < games; played++) {
    const start = InitializeGame({ game, numPlayers: PLAYERS });
    const { state } = await Simulate({ game, bots, state: start });
    if (!state.ctx.gameover) throw new Error('A game was not finished');
    actions += state._stateID;
  }
  return actions;
}

await play(WARM_UP_GAMES);
const before = process.cpuUsage();
const actions = await play(Number(process.argv[2]));
const { user, system } = process.cpuUsage(before);
console.log(JSON.stringify({ actions, seconds: (user + system) / 1e6 }));
