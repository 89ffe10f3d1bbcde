-- The rest of Oddments: Bobbin, who also knows the joke; Bryony's wolf; and one of three
-- visitors to the steps, who differs from game to game.

local function learn_joke()
  the.mavis.joke_going = true
end

local JOKE = "“What's the difference between a wizard and a final-salary pension? {pause}People "
  .. "still "
  .. "believe in wizards.” He watches you. “You can have that. It's all in the gap, see. "
  .. "While you're in the gap, you own them.”"

thing "bobbin" {
  is = "oddment",
  location = "odd_club",
  name = "Bobbin",
  words = "comic relief jester comedian",
  pronoun = "he",
  presence = "[Bobbin](talk to Bobbin), the Comic Relief, is here, jingling faintly.",
  description = "A grey, thoughtful man in a hat with bells on. He was to fall in things whenever "
    .. "it got sad.",
  to_dog = "“Never work with you lot,” says Bobbin, scratching its ears.",
  schedule = {
    period = 60,
    { at = 0, go = "odd_club" },
    {
      at = 36,
      go = "odd_future",
      text = "“You've been a lovely audience,” says Bobbin, to the furniture.",
    },
  },
  dialogue = {
    start = {
      function()
        return story.epilogue
            and "“I cried,” says Bobbin. “And nobody made me fall in anything.”"
          or "“I'm off duty,” says Bobbin, “so if anything's funny it's a coincidence.”"
      end,
      { "Tell me a joke.", JOKE, effect = learn_joke },
      {
        "Why were you cut?",
        "“He found he was doing it himself, without meaning to.”",
        once = true,
      },
      {
        "Who's your toughest audience?",
        "“The robot. Best, too. I got called away once between *knock knock* and the rest, and "
          .. "she came through the wall. She'd have signed anything.”",
        once = true,
      },
      { "Goodbye.", "“I'm here all week,” he says. “Well. You know.”", to = "end" },
    },
  },
  topics = {
    ["joke/jokes/card"] = { JOKE, effect = learn_joke },
    ["mavis/robot"] = "“Start something, and don't finish it. Then stand well back.”",
    ["door/noise"] = "“You go *fsssht*. Commit to it, or it knows.”",
    ["aldous/knight"] = "“Lovely straight man. No idea.”",
    ["neville/narrator"] = "“Funniest when he's upset. Most of us are.”",
    ["dark lord/malcolm/paper/clement/sword"] = "“I had ten minutes on that, but it's dated.”",
  },
  no_topic = "“I don't do requests.”",
}

creature "bryonys_wolf" {
  location = "odd_square",
  name = "wolf",
  words = "bundle tragic past collar mouth",
  wanders = { "odd_square", "oddments_gate", "oddments_quay" },
  wander_chance = 5,
  presence = "A grey [wolf] is looking for somebody, with a bundle in its mouth.",
  description = "Its collar says IF FOUND, RETURN TO BRYONY. The bundle is her tragic past. It "
    .. "has kept it dry all this time, and never once looked inside.",
  to_dog = "You and the wolf go round each other twice, and agree about most things.",
  chatter = function(_, who)
    return who.race == "elf"
        and [[“Is she well?” it asks, round the bundle. “Is she managing without this?” You say
          that she has a bin. “Oh, good,” says the wolf.]]
      or "It smells the ranger's wood on your boots, and its tail moves once."
  end,
  instead = {
    pet = "It leans on you, with its whole weight, like a dropped carpet.",
    ["take steal open"] = "It backs off a step. She has done very well without it, and the wolf "
      .. "is beginning to see that.",
    attack = "It has done nothing but wait. No.",
  },
}

local visitor = component "odd_visitor" {
  is = "person",
  one_of = "odd_visitor",
  wanders = { "oddments_steps", "moot_hall" },
  wander_chance = 5,
  no_topic = "“I wasn't in long enough to find out.”",
}

visitor "odd_dragon" {
  location = "oddments_steps",
  name = "dragon",
  words = "legs",
  pronoun = "she",
  presence = "A [dragon](talk to dragon) is here, standing behind something.",
  description = "Magnificent, down to about the elbow. I can't do legs.",
  to_dog = "“Four,” says the dragon enviously, “and all the same.”",
  dialogue = {
    start = {
      "“Don't look at the legs,” says the dragon.",
      {
        "They're very nice legs.",
        "“One's a horse's,” she says, but she comes out a little way.",
        once = true,
      },
      {
        "Have you got a hoard?",
        "“I was advised to put it in something with a better spread.”\n\nIt's doing very well.",
        once = true,
      },
      { "Goodbye.", "She waits until you have turned round.", to = "end" },
    },
  },
}

visitor "odd_vampire" {
  location = "oddments_steps",
  name = "vampire",
  words = "count",
  pronoun = "he",
  presence = "A [vampire](talk to vampire) is hovering, in the social sense.",
  description = "From the fortnight when it was horror. I frightened myself, and had to make him "
    .. "considerate.",
  to_dog = "“A child of the night,” he says. “What a mess you make.”",
  dialogue = {
    start = {
      "“Good evening,” says the vampire. “Unless it isn't convenient.”",
      {
        "Are you going to the Moot?",
        "“It says *all welcome*. But I never know if that's an invitation, or just a thing people "
          .. "put.”",
        once = true,
      },
      {
        "Consider yourself invited.",
        "“Oh, I couldn't. {pause}Should I bring anything? Anyone?”",
        once = true,
      },
      { "Goodbye.", "“I've kept you. I knew I had.”", to = "end" },
    },
  },
}

visitor "odd_chosen" {
  location = "oddments_steps",
  name = "Chosen Two",
  words = "farm boy",
  pronoun = "he",
  presence = "The [Chosen Two](talk to Chosen Two) is here, keeping warmed up.",
  description = "A farm boy with most of a birthmark. The prophecy had a reserve list.",
  to_dog = "“He's probably ahead of me as well,” says the Chosen Two.",
  dialogue = {
    start = {
      "“How are you feeling?” asks the Chosen Two. “Any twinges?”",
      { "Never better.", "“Great,” he says. “That's great.”", once = true },
      {
        "Doesn't Sir Aldous come before you?",
        "“I was Two when he was One. I suppose I'm Three now. I've just had the towels done.” He "
          .. "shrugs. “I'm used to it. He isn't. Go easy.”",
        once = true,
      },
      { "Goodbye.", "“Mind the loose step,” he says, after a struggle.", to = "end" },
    },
  },
}
