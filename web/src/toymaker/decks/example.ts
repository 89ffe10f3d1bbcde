/** A small sheet to try. */

const CELLS = `qty,name,cost,type,text,flavour
6,Copper Lantern,0,Treasure,Gain 1 coin.,It has seen better nights.
3,Silver Compass,3,Treasure,Gain 2 coins. Look at the top card of your deck.,
1,Drowned Crown,7,Treasure,Gain 4 coins. Each other player draws a card.,Its owner wants it back.
4,Deckhand,1,Crew,"Draw a card, then discard a card.",Paid in biscuits.
2,Lookout,2,Crew,Look at the top three cards of the market. Put them back in any order.,
2,Ship's Cook,3,Crew,Every player draws a card. You draw another.,Never ask what is in it.
1,Old Navigator,5,Crew,Play a card from your discard pile.,She drew half these charts.
3,Fair Wind,2,Weather,Take another action.,
2,Sea Fog,3,Weather,"Until your next turn, nobody can attack you.",
2,Squall,4,Weather,Each other player discards down to three cards.,Reef the mainsail!
3,Boarding Party,4,Attack,Take a card at random from another player's hand.,
1,Kraken,8,Attack,Each other player throws their dearest Crew overboard.,That is no island.
`;

export function exampleSheet(): File {
  return new File([CELLS], 'Salt and Silver.csv');
}
