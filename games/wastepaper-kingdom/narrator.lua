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
    ["mother/mum"] = "She thinks it's bridge.",
    ["help/hint/advice"] = "Type [HINT](hint), and I'll go a little at a time.",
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
