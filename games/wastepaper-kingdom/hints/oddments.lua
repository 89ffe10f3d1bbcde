-- The general hints come last, so that the one for the room is offered first.

local moot = require "moot"

---@param id string
---@return Condition
local function has_met(id)
  return function(_, who)
    return who:knows(id)
  end
end

---@param id string
---@return Condition
local function has_won(id)
  return function()
    return the[id].won
  end
end

hint "hint_mungo" {
  title = "How do I get Mungo to the end of his story?",
  where = "odd_inn",
  when = has_met "mungo",
  solved = has_won "mungo",
  "What happens every time that you say something encouraging?",
  "Just because I give you a list of things to say, it doesn't mean that you have to say one.",
  "Once the parrot is quiet, LISTEN, and keep on listening until he has finished.",
}

hint "hint_parrot" {
  title = "How do I shut the parrot up?",
  where = "odd_inn",
  when = function()
    return the.mungo.heckled
  end,
  solved = function()
    return the.parrot.hushed
  end,
  "It can't talk with its mouth full, or after bedtime.",
  "Ships carry a very slow kind of food.",
  "Take the biscuit from the hold of the ship, and GIVE BISCUIT TO PARROT.",
}

hint "hint_bottle" {
  title = "What is the matter with the Captain?",
  where = "odd_deck",
  when = has_met "rudge",
  solved = function()
    return not the.scent_bottle.afloat
  end,
  "He's waiting for a letter. Miss Anstruther, in the Crescent, is sure that she sent one.",
  "Have a look under the edge of the quay.",
  "Take the boathook from the deck, go to the quay, and HOOK THE BOTTLE.",
}

hint "hint_letter" {
  title = "What does the letter mean?",
  where = "odd_deck",
  when = has_met "love_letter",
  solved = has_won "rudge",
  "It's addressed to the Captain. GIVE it to him.",
  "Count every word that turns the meaning round, whether or not it looks like a *not*. Mavis "
    .. "could.",
  "Cannot, not, unwilling, refuse. The answer is FOUR.",
}

hint "hint_sliding_door" {
  title = "How do I open the sliding door?",
  where = "odd_future",
  when = has_met "sliding_door",
  solved = function()
    return the.sliding_door.slid
  end,
  "Have a look at it. What did it always have, that it hasn't got now?",
  "Doors in the future make a noise. It turns out to be that way round.",
  "SAY FSSSHT. Nobody's watching.",
}

hint "hint_mavis" {
  title = "How do I out-argue Mavis?",
  where = "odd_bridge",
  when = has_met "mavis",
  solved = has_won "mavis",
  "She says that she has never wanted anything to end. Watch her for a bit.",
  "You need something that she can't finish for herself. What is no good at all without its last "
    .. "line?",
  "There's a joke on a card in the Blue Pencil, west of Rain Alley.",
  "Tell her the joke, leave it there, and ask whether it would be improved by ending.",
}

hint "hint_gannet" {
  title = "Where do I find Gannet a case?",
  where = "odd_office",
  when = has_met "gannet",
  solved = function()
    return the.gannet.on_case
  end,
  "Somebody in this town doesn't want the Moot to meet, and has put it in writing.",
  "Ask Nell about the notice in the square.",
  "TAKE THE NOTICE, and GIVE it to Gannet.",
}

hint "hint_handwriting" {
  title = "Whose handwriting is it?",
  where = "odd_office",
  when = function()
    return the.gannet.on_case
  end,
  solved = has_won "gannet",
  "Who would do his g's like mine? Not that he's based on anybody.",
  "He'd never give you a sample. He would love to give you something else with his name on.",
  "RING THE BELL in the square, ASK ALDOUS FOR AN AUTOGRAPH, and give it to Gannet.",
}

hint "hint_marshal" {
  title = "Where do I get the Marshal's last words?",
  where = "odd_gulch",
  when = has_met "marshal",
  solved = has_won "marshal",
  "They have to come from me, and I shan't be up to it until you've won two of the others.",
  "I'd need to know something about her. Where does she go with that watering can?",
  "Go north through the saloon. Then come back to her, and TELL NEVILLE ABOUT THE SWEET PEAS.",
}

hint "hint_meeting" {
  title = "What do I say to the Moot?",
  where = "oddments",
  when = moot.is_sitting,
  solved = moot.is_over,
  "The hall is west of the steps, north of the square.",
  "TALK TO THE MOOT. They have two questions.",
  "They'll sign whatever you answer. I'll remember it, that's all.",
}

hint "hint_oddments" {
  title = "What am I to do in Oddments?",
  where = "oddments",
  when = has_met "aldous",
  solved = function()
    return story.moot_called
  end,
  "I'm sure I don't know. There's a child in the square who seems to.",
  "Five members of the Moot each need something. Nell will say who is left, and so will your "
    .. "JOURNAL.",
  "From the square: Mungo is east and south, the Captain east and north, Mavis west and north, "
    .. "Gannet southwest and up, and the Marshal northwest. Ask me again when you're with one.",
}

hint "hint_onward" {
  title = "Where do I take the petition?",
  where = "oddments",
  when = moot.is_over,
  solved = function()
    return the.last_door.satisfied
  end,
  "Nell did say. There's a door, and it wants two things, and you have one.",
  "The other is on the moor, east of the quay. The door is in the Appendices, north of the steps.",
}
