-- The standard replies, as Neville would put them. A list takes turns.

voice {
  no_exit = {
    "I haven't drawn that bit. You can go {exits}.",
    "That's the edge of the graph paper. Try {exits}.",
    "There's a mug on that part of the map. You can go {exits}.",
  },
  wait = {
    "Time passes. I don't mind. I like this part.",
    "You wait. I sharpen a pencil.",
    "You stand about, heroically.",
  },

  -- Meddling with the scenery.
  take_scenery = {
    "I need {noun} for the description.",
    "You can't take {noun}. I'd have to work out what {they noun} weigh{s}.",
    "Leave {noun}, would you? I've drawn round {them noun}.",
  },
  take_animate = "You can't carry people off, or bits of them. We had a talk about that, with "
    .. "Big Alan.",
  search = {
    "You search {noun}. I roll, so that you won't know there was nothing to find.",
    "Nothing. If I'd hidden anything in {noun} I'd be looking at the ceiling.",
  },
  look_under = "Graph paper.",
  look_behind = "I only did the front.",
  look_through = "You can't see much through {noun}. I pressed quite hard.",
  open_cannot = "I never did an inside for {noun}.",
  read = "There's no writing on {noun}. It's one of the few things that I haven't written on.",
  enter = "You wouldn't be comfortable. I never tested {noun} with a figure.",
  climb = "You get a foot or so up {noun}, and I start looking for the falling table. You "
    .. "come down.",
  ride = "There are rules for mounts, and I'm sorry to say that {noun} {is}n't in them.",
  push_fixed = "{Actor} lean{s} on {noun}. I glued everything down, after the business with "
    .. "the cat.",
  pull_fixed = "{Actor} heave{s} at {noun}. The whole map slides a bit, and I put it back.",
  rub = "{Actor} rub{s} {noun}. Gently, please. A lot of this is pencil.",
  touch = "You touch {noun}. Oh, I should have done textures.",
  taste = "I'm not going to stop you, but I am going to put it on your sheet.",
  smell = "Mostly, {noun} smell{s} of felt tip.",
  listen = "You listen to {noun}. I could do a noise, but it would only be me.",
  ring = "You give {noun} a hopeful tap. I say “ding”, to be sociable.",
  knock = "{Actor} knock{s} on {noun}. I start to get up, and then remember.",
  eat_cannot = "Are you hungry? You should have said. There are [biscuits](biscuit).",
  drink_cannot = "There's nothing to drink there. I can put the kettle on after this bit.",
  buy_cannot = "There isn't any money. I started on the coinage, and it turned into work.",
  repair = "Is there something wrong with {noun}? {pause}No, do say.",
  dig = "You'd go through to the next page.",
  dig_alone = "You'd go through to the next page. It's more of a job for a dog.",
  talk = "You say a few words to {noun}. I haven't got a voice ready, so {they noun} "
    .. "just listen{s}.",

  -- Violence.
  attack = "You hit {noun}. I roll for damage, and then I can't bring myself to.",
  attack_animate = "There *is* a combat system. But look at {their noun} little face.",
  attack_alone = "Nobody here wants a fight. I did ask round.",
  kick = "{Actor} kick{s} {noun}, and the table, and I lose a die.",
  cut = "That isn't hedge, string or cake, and I don't know of a blade that does anything else.",
  burn = "No fire, please. The entire world is made of paper.",
  shoot = "There are no bows. I could never get the ranges to come out.",
  throw_at = "{Actor} throw{s} {noun} at {second}. I roll. {pause}It's under the fridge. Call it "
    .. "a miss.",

  -- Passing the time.
  sit = "{Actor} {has} a sit. It counts as a short rest, not that anything has hurt you.",
  swim = "There's nothing here deep enough. I'm relieved, because I have rules for armour.",
  fly = "That's level twelve, and you have to have a cloak.",
  hide = "{Actor} hide{s}. It's very good. I can only see you because I know where I put you.",
  sing = "{Actor} sing{s}. Oh, that's nice. Big Alan used to sing. That isn't why he left.",
  dance = "{Actor} dance{s}. I roll for it, look at the die, and decide not to tell you.",
  jump_alone = "{Actor} jump{s}. There's a table for that. {pause} You come down again.",
  jump = "I measure it with the ruler, and shake my head.",
  shout = "{Actor} shout{s}. {pause}It's all right, Mum! It's in the game!",
  sleep = "Is it dragging? It picks up. It picks up quite soon.",
  pray = "There are nineteen gods, and I've only got as far as their hats.",
  think = "Take your time. There's always HINT, and I shan't be funny about it.",
  cast = "There's only the one spell, Lesser Nudge. Fireball was a mistake, in a paper kingdom.",
  write = "I do the writing. {pause}Well. In principle.",
  make = "There's a crafting system, but it takes longer than really making the thing.",
  swear = "My mother's only in the next room.",
  xyzzy = "That's from somebody else's campaign.",
  sorry = "No, no, I'm sorry. It's probably how I described it.",
  cry = "Oh no. Is it the game? Have a biscuit.",
  laugh = "Was that at the bit I meant? {pause} Don't tell me.",
}
