-- One of three travellers is staying at the inn, waiting for the bridge. Each has noticed something
-- different about the village, and each can be given a moment's happiness.

local guest = component "inn_guest" {
  is = "person",
  one_of = "inn_guest",
  proper = true,
  idle_chance = 12,
  topics = {
    ["bridge/permit/ticket/queue/number"] = "“I'm number seven. I'm told that it's moving.”",
    ["cider/cellar/back door"] = "“I ordered it once. She was gone so long that I could have "
      .. "walked out through the back and seen whatever it is.”",
  },
}

local function cheer()
  award "cheered_guest"
end

deed "cheered_guest" { points = 2, title = "listening to somebody in a pub" }

guest "guest_stranger" {
  location = "village_inn",
  name = "the Hooded Stranger",
  words = "guest man hood colin darkest corner eyes",
  pronoun = "he",
  presence = "A [hooded stranger](talk to stranger) sits in the darkest corner, which he has "
    .. "brought with him.",
  description = "Only his eyes show. They are hoping that you'll come over.",
  to_dog = "“I have been expecting you,” he says, and produces a crisp.",
  idle = {
    "The stranger looks up meaningfully, in case.",
    "The stranger tries to drink without moving the hood, and has to wring it out.",
  },
  dialogue = {
    start = {
      "“I have been expecting you,” he says. “Sit. I bear a message of the "
        .. "utmost.” He stops. “That's all I was given.”",
      again = "“Of the utmost,” he says, nodding.",
      {
        "The utmost what?",
        "“I've tried *importance*. It doesn't feel like me.”",
        once = true,
      },
      {
        "Seen anything strange?",
        "“The goose. I sat very still once, being mysterious, and going over my "
          .. "belongings. Three times I went over them. By the third, it was in my sleeve.”",
      },
      {
        "Make up a message. I'll take it.",
        "He thinks for a long time. “Wrap up warm,” he says hoarsely. He sits back, "
          .. "discharged, and pushes off the hood. He has ears that stick out. “Colin,” he "
          .. "says.",
        once = "ever",
        effect = cheer,
      },
      { "Goodbye.", "“We shall meet again. I'm here all the time.”", to = "end" },
    },
  },
  topics = {
    ["himself/message/hood/corner"] = "“I had a name, but it spoiled the effect.”",
    ["@tibbid"] = "“Four women, and never in one room. I suspect a feud.”",
    goose = "“It comes between the moments,” he says. “And it pecks.”",
    ["paper/dark lord/malachar"] = "“I could hint, if you like. I don't know anything.”",
    ["neville/narrator"] = "“He said he'd get back to me.”",
    ["clement/sword"] = "“That blade has a history.” “Turnips,” says Clement.",
  },
  no_topic = "“The time is not yet ripe,” he says, which is how he says that he doesn't know.",
}

guest "guest_bard" {
  location = "village_inn",
  name = "Philippa",
  words = "guest bard woman minstrel lute",
  pronoun = "she",
  presence = "A [bard](talk to bard) is slumped over a lute, one line short of a ballad.",
  description = "She has ink on her lip, and a lute that has been used as a pillow.",
  to_dog = "“Dog,” she says. “Bog, log, fog. Why couldn't it have been about you?”",
  idle = {
    "The bard plays a chord, and takes it back.",
    "“Cold shoulder,” mutters the bard. “Gas holder. No.”",
  },
  dialogue = {
    start = {
      "“Philippa. I'm doing the village anthem, for my board. *O fairest of hamlets, O "
        .. "sweet Placeholder.* Three years I've been on line two.”",
      again = "“Go on. I'm not busy.”",
      {
        "Why not wait until it's renamed?",
        "“That's what the last bard did,” she says, and nods at a hat on a nail.",
        once = true,
      },
      {
        "Any advice about the Goose?",
        "“It comes in on the rests. Play a note and it's off. Do nothing three times "
          .. "running, count your things, ask for help, and it's in your lap.”",
      },
      {
        "Try “where one woman's doing it all, and getting older”.",
        "She counts it on her fingers. “It doesn't scan,” she says, “and it's the "
          .. "only true thing that's been said in here.” She writes it down very small, "
          .. "where the innkeeper won't see.",
        once = "ever",
        effect = cheer,
      },
      { "Goodbye.", "“Good *bye*. Pie, sky. You see, anything else.”", to = "end" },
    },
  },
  topics = {
    ["herself/ballad/anthem/song/lute"] = "“I did a lovely one for Other Village. Pillage, "
      .. "tillage. It wrote itself.”",
    ["@tibbid"] = "“They all breathe in the same place. You notice, as a singer.”",
    goose = "“No sense of time at all. I've worked with drummers like it.”",
    ["paper/dark lord/malachar"] = "“I read one. It's all last verses.”",
    ["neville/narrator"] = "“He hums when he's drawing hills.”",
    ["clement/sword"] = "“A singing sword?” “Only hymns,” says Clement.",
  },
  no_topic = "“Doesn't rhyme with anything,” she says.",
}

guest "guest_inspector" {
  location = "village_inn",
  name = "Mr Voss",
  words = "guest man census taker clerk ledger head hands",
  pronoun = "he",
  presence = "A [census taker](talk to census taker) has a ledger open, and his head in his hands.",
  description = "A neat man, coming undone from the top. The ledger says 4, 1, 4, 31, 1, and "
    .. "then there is a small drawing of the sea.",
  to_dog = "“Are you resident?” he says. “Please say no.”",
  idle = {
    "Mr Voss counts the room, and gets a fraction.",
    "Mr Voss rubs something out, down to the table.",
  },
  dialogue = {
    start = {
      "“Voss, Royal Census. It should have taken ten minutes. I asked them all to stand "
        .. "on the green together, and the Mayor had a nosebleed, and so did the rest.”",
      again = "“Stand still, would you? Thank you. One.”",
      { "How many have you got so far?", "“By hats, four. By breakfasts, none.”", once = true },
      {
        "Have you counted the Goose?",
        "“It has no address, poor brute, so it isn't anybody. But whenever I stop to "
          .. "take an inventory it comes a step nearer. I did three in a row once, and lost a "
          .. "sandwich.”",
      },
      {
        "Just put “enough”.",
        "He looks at you. He looks at the innkeeper's shoes. He writes it in the box, "
          .. "blots it, and shuts the ledger. “It's more than most places,” he says.",
        once = "ever",
        effect = cheer,
      },
      { "Goodbye.", "“Minus one,” he says.", to = "end" },
    },
  },
  topics = {
    ["himself/census/ledger/population"] = "“I did the whole marsh in a day, and that changes.”",
    ["@tibbid"] = "“They all have the same birthday. I've put it down to a hard winter.”",
    goose = "“No fixed abode. And there's that cottage standing empty.”",
    ["paper/dark lord/malachar"] = "“One occupant, the tower. Under *occupation* he put "
      .. "*waiting*.”",
    ["neville/narrator"] = "“Lives alone, with mother. I'm not supposed to say.”",
    ["clement/sword"] = "“If it talks, it's a lodger.”",
  },
  no_topic = "“There isn't a column for that.”",
}
