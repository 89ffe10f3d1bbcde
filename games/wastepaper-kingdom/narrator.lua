-- Neville as the voice that tells the story. For Neville in person, see people/neville.lua.

speaker "narrator" {
  name = "Neville",
  words = "gm dm game master narrator",
  proper = true,
  pronoun = "he",
  scenery = true,
  found_in = "kingdom",
  distant = "I'm behind the screen. You can't get at me, that's what it's for.",
  description = "You can't see me, you're in the story. {pause} Medium height. A jumper.",
  chatter = {
    "Oh, don't mind me. You can ASK me about things, but it's more in the spirit to ask them.",
    "This is nice, isn't it? Is it? You'd say.",
  },
  topics = {
    ["himself/neville/yourself/you/job/work"] = "I'm in pensions. It's more interesting than "
      .. "people think, though not by much.",
    ["thursday/group/priya/alan/jo/friends"] = {
      "My old group. Priya, Big Alan, Other Alan and Jo. Nobody fell out. Priya got a job in "
        .. "Leeds, and then there were some babies.",
      "We said we'd pick it up after Christmas. We didn't say which.",
    },
    ["paper/litter/pages/page/rubbish/writing"] = {
      "The Dark Lord does it. It's well known.",
      "I don't see why it has to be *my* handwriting. Lots of people do their g's like that.",
    },
    ["dark lord/malachar/malcolm/villain"] = "Malachar the Undying. He's east. Everything's east, "
      .. "it's how the map folds.",
    ["binder/notes/campaign/story/game"] = "It's a lever arch. It's on its third set of rings.",
    ["ending/end/endings"] = "Oh, that's a long way off. No need to think about that.",
    ["biscuit/biscuits"] = "Custard creams and some pink wafers. The wafers are from a while ago.",
    ["dice/rules"] = "I roll them behind the screen, and then I decide what they said.",
  },
  no_topic = { "That's in the binder somewhere.", "I'd rather you found that out in character." },
  instead = {
    thank = "Oh. {pause} Well. Nobody's ever. {pause} You're very welcome.",
    ["attack kick"] = "I'm going to assume that was in character.",
    kiss = "Let's keep it above the table.",
  },
}

local ON_UNDO = {
  "We don't normally allow take-backs. {pause} Go on, then. I'll rub it out.",
  "Rubbing it out.",
  "That never happened. I've still got the dent in the paper, but it never happened.",
  "I'm going to need a new rubber.",
}

extend "story" { kept = { undone = 0 } }

on("undo", function(who)
  story.undone = story.undone + 1
  if ON_UNDO[story.undone] then
    who:tell(ON_UNDO[story.undone])
  end
end)

verb "biscuit" {
  "biscuit/biscuits",
  "have/accept biscuit/biscuits",
  "have/accept a biscuit",
  ticks = false,
  run = "Help yourself. No, have two. I bought for five.",
}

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
  sing = "{Actor} sing{s}. Oh, that's nice. Big Alan used to sing. That isn't why he left.",
  dance = "{Actor} dance{s}. I roll for it, look at the die, and decide not to tell you.",
  jump = "{Actor} jump{s}. There's a table for that. {pause} You come down again.",
  sleep = "Is it dragging? It picks up. It picks up quite soon.",
  pray = "There are nineteen gods, and I've only got as far as their hats.",
  think = "Take your time. There's always HINT, and I shan't be funny about it.",
  swear = "My mother's only in the next room.",
  xyzzy = "That's from somebody else's campaign.",
  sorry = "No, no, I'm sorry. It's probably how I described it.",
  cry = "Oh no. Is it the game? Have a biscuit.",
  laugh = "Was that at the bit I meant? {pause} Don't tell me.",
}
