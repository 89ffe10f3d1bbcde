-- Captain Rudge needs to be reconciled. He proposed, and the answer never came. When it does, it
-- is so well bred that somebody has to count the negatives for him.

local moot = require "moot"

local function has_letter(self)
  return self:has "love_letter" and not self.won
end

local function is_waiting(self)
  return not self:has "love_letter" and not self.won
end

---@param self Entity
local function reconcile(self)
  the.anstruther:move(self:place())
  moot.linger(the.anstruther)
  moot.win(self)
end

local MISCOUNT = "He tells them off on his fingers, and his face falls. “Odd number. That's a "
  .. "no.” He looks "
  .. "again. “Belay that, I make it different. There's some that hide inside other words, "
  .. "and some that mean no all by themselves. Again.”"

thing "love_letter" {
  name = "lavender letter",
  words = "answer reply message",
  description = "*Sir: I cannot pretend that I should not be unwilling to refuse you. Yours, L. "
    .. "Anstruther.*",
  smell = "Lavender, and low tide.",
  instead = {
    ["read open"] = function(self)
      return self.description
    end,
    count = "*Cannot* is one. *Not* is another. After that they start wearing disguises.",
    ["cut burn"] = "It took her nine drafts.",
  },
}

thing "rudge" {
  is = "moot_member",
  location = "odd_deck",
  name = "Captain Rudge",
  words = "sailor man beard skipper",
  pronoun = "he",
  presence = function(self)
    return self.won and "[Captain Rudge](talk to Rudge) is here, grinning like a dolphin."
      or "[Captain Rudge](talk to Rudge) paces the deck, not looking at the Crescent."
  end,
  description = "A square, salted man who has never been to sea, and is sick every morning out of "
    .. "a sense of duty.",
  to_dog = "“Ship's dog,” says the Captain, and enters it in the muster.",
  idle = {
    "The Captain taps the barometer. It says AS YOU WERE.",
    "The Captain looks over the side for the post.",
  },
  schedule = {
    period = 40,
    {
      at = 0,
      go = "odd_crescent",
      text = "“Going ashore,” says the Captain, and smooths his beard.",
    },
    { at = 20, go = "odd_deck" },
  },

  dialogue = {
    start = {
      moot.by_stage {
        wanting = "“State your business,” says the Captain. “We sail at any moment.”",
        won = "“She's not unfond of me,” says the Captain. “I'm getting the hang of it.”",
        epilogue = "“Forty yards out and forty back,” says the Captain. “Finest honeymoon a man "
          .. "ever had.”",
      },
      {
        "Will you come to the Moot?",
        "“And have her in the front row, with her gloves on? No. I asked Miss Anstruther a plain "
          .. "question, and she said she'd write. Not a line.” He blows his nose like a "
          .. "foghorn. “I'll not vote to end anything while that's outstanding.”",
        when = is_waiting,
      },
      {
        "Couldn't you just go and ask her?",
        "“She's a different *genre*, damn it. I'd have to be announced.”",
        when = is_waiting,
        once = true,
      },
      { "About that letter.", to = "counting", when = has_letter },
      {
        "Where were you bound?",
        "“The Isles of To Follow. They say there's nothing like them.”",
        once = true,
      },
      { "Carry on, Captain.", "“I do,” he says.", to = "end" },
    },
    counting = {
      "He reads it aloud. “*I cannot pretend that I should not be unwilling to refuse you.*” He "
        .. "turns it over. “Is that a yes? Two noes make a yes, I know that much, same as "
        .. "going about twice. How many has she put in?”",
      { "One.", "“I can see more than one from here, and I've not got my glass.”" },
      {
        "Two.",
        "“Then what are *unwilling* and the rest of it doing? Ballast? Count them all.”",
      },
      { "Three.", MISCOUNT },
      {
        "Four.",
        "“Cannot. Not. Unwilling. Refuse.” He goes about four times, on the spot, and finds that "
          .. "he is facing the Crescent. “LAVINIA,” he roars, in a voice meant for hurricanes. "
          .. "“IS IT YES?”\n\nThere is a sound of small boots, running, which has never been "
          .. "heard in that genre before. She comes up the gangplank with her bonnet over one "
          .. "ear. “It is not,” she says, “*not*,” and gives up, and takes hold of his beard "
          .. "with both hands.\n\n“You'll have my vote,” says the Captain, indistinctly.",
        when = has_letter,
        effect = reconcile,
        to = "end",
      },
      { "Five.", "“You've counted *Sir*,” he says. “I grant you it's chilly.”" },
      {
        "Let me work it out.",
        "“Take a sight on it. That tin woman's good at this sort of thing.”",
        to = "end",
      },
    },
  },

  topics = {
    ["miss anstruther/anstruther/lavinia/crescent"] = "“Finest-built woman I ever saw. I've "
      .. "understood about a third of what she's said.”",
    ["letter/post/answer/moot/vote"] = { to = "start" },
    ["bottle"] = "“Under the quay? That's where the post comes. Take the boathook, take the "
      .. "boathook!”",
    ["boathook/hook"] = "“Borrow it. It's never hooked a boat.”",
    ["ship/voyage/sea/forthcoming/himself"] = "“Never lost a man, a spar or sight of the "
      .. "fish shop.”",
    ["biscuit/parrot/hold"] = "“Biscuit's below. One of those kept our bosun quiet from Easter to "
      .. "Whitsun.”",
    stowaway = "“We leave his dinner out. Don't tell him, he's so proud of not being caught.”",
    ["aldous/knight"] = "“Civil fellow. Told me that no news generally means no.”",
    ["neville/narrator"] = "“The Owner? Thinks that a poop is funny.”\n\nI was younger.",
    ["paper/pages/dark lord/malcolm"] = "“Comes down thick off the tower. We caulk with it.”",
    ["clement/sword"] = "“That's no cutlass.” “Thank you,” says Clement.",
  },
  told = {
    ["yes/no"] = {
      "“I'll not take it on trust. Show your reckoning.”",
      when = has_letter,
      to = "counting",
    },
  },
  no_topic = "“Not on my chart.”",
  shown = { love_letter = "“That's her hand! Give it here, give it here.”" },
  gifts = { love_letter = { "He takes it as though it might go off.", to = "counting" } },
  no_gift = "“No room. We're fully laden.”",
}

deed "rudge_vote" { points = 5, title = "counting to yes" }
