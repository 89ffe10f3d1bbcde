-- The Dark Lord, and the turn: the paper is Neville's, and every page of it is an ending. Then the
-- choice, to spare Malcolm or to vanquish him as the binder says.

deed "the_truth" { points = 10, title = "finding out where the paper comes from" }

quest "over_the_edge" {
  title = "Four Thousand Endings",
  text = [[Neville cannot bear to finish. Malcolm thinks that there is a way to him, past the
   margin.]],
  objectives = {
    {
      "tear",
      "Get through the sky",
      when = function()
        return the.tower_sky.torn
      end,
    },
  },
}

local function is_vanquished()
  return conscience.chose "malcolm" == false
end

local function is_undecided()
  return conscience.chose "malcolm" == nil
end

-- A second player can hear the story after the first has decided.
local function after_the_truth()
  return is_undecided() and "binder" or "end"
end

---@param spared boolean
---@return fun(self: Entity, who: Entity)
local function judge(spared)
  return function(_, who)
    if not spared then
      the.dread_crown:move(who)
    end
    conscience.decide("malcolm", spared)
    the.over_the_edge:begin()
  end
end

---@param self Entity
local function reveal(self)
  self.has_told = true
  award "the_truth"
end

person "malcolm" {
  location = "tower_top",
  name = function(self)
    return self.has_told and "Malcolm" or "Malachar"
  end,
  words = "malcolm malachar dark lord undying man armour cardigan buckle visor glasses outline",
  proper = true,
  pronoun = "he",
  saved = { "has_told" },
  presence = function(self)
    return is_vanquished()
        and [[A faint outline of [Malcolm](talk to Malcolm) stands by the ironing
    board.]]
      or self.has_told and [[[Malcolm](talk to Malcolm) has taken off his gauntlets, and is
      doing a bit of ironing.]]
      or [[[Malachar the Undying](talk to Malachar) towers before you,
        doing up a last buckle.]]
  end,
  description = function()
    return is_vanquished()
        and [[You can see the shoeboxes through him. The cardigan has come out
    best.]]
      or [[Seven feet of spiked black armour. At the neck and wrists, half an inch of oatmeal
      cardigan.]]
  end,
  greeting = "“Oh my goodness,” says the Dark Lord. “You're *here*. Hang on. Don't look yet.”",
  to_dog = "“I always thought I'd have a dog,” says the Dark Lord. “But it's the ladder.”",
  idle_chance = 8,
  idle = {
    "The Dark Lord straightens a shoebox that was straight.",
    "The Dark Lord glances at the ladder, out of habit, and then remembers that you've come.",
  },
  opening = function(self, who)
    return not is_undecided() and "afterwards" or self:heard(who, "biro") and "binder" or "start"
  end,

  dialogue = {
    start = {
      [[“FOOL,” he says. “LONG HAVE I, sorry, is that too loud? I've only ever done it to the
        ironing board. LONG HAVE I AWAITED.” He stops. “I really have, you know. Did you find us all
        right?”]],
      {
        "Your reign of terror is over!",
        "“Oh, well done, that's lovely and clear. Was there one? I don't get down much.”",
        once = true,
      },
      {
        "Is that a cardigan?",
        "“There's no walls,” he says. “It's Malcolm, by the way. Malachar's more for envelopes.”",
        once = true,
      },
      { "Stop dropping paper on the kingdom.", to = "denial" },
      {
        "I'll come back.",
        "“Will you, though?” he says. “Sorry. Yes. Of course.”",
        to = "end",
      },
    },
    denial = {
      modal = true,
      [[“Me?” He lifts his visor. “I thought it was *you*. I thought it was some sort of siege.”

        He's lying. He's the Father of Lies. Roll for initiative.

        “It comes from up there. I catch what I can, and give it an iron. It seemed a shame, when
        somebody had been to so much trouble.”]],
      { "What's in the shoeboxes?", to = "boxes" },
      { "Have you read it?", to = "boxes" },
    },
    boxes = {
      modal = true,
      [[He takes down a box and walks his fingers along it.

     Shoes. It's shoes. Suddenly, a badger—

     “*And so peace returned to the kingdom.* This one's *And so, at last.* This one we all get
     married. I die in most of them; some of it's beautiful.” He squares the edges. “I was three
     years in before I noticed. There's never a beginning, or a middle. They're all the last page.
     Four thousand and six, and all in the same biro.”]],
      { "Whose biro?", to = "biro" },
      { "Neville?", to = "biro" },
    },
    biro = {
      modal = true,
      [[Malcolm doesn't say anything. He looks upwards, tactfully, and then at his feet.

        {pause 1500}The wind blows. There's a, there are some clouds.

        {pause 1500}{typo The Dark Lord attacks}I do one most nights.

        It's not that they're bad. It's only that I've seen what happens. You say “the end”, and
        everybody says that was great, Neville. {pause}And then they put their coats on.]],
      effect = reveal,
      { "It's burying them, Neville.", "I know it is. I draw the drifts.", to = after_the_truth },
      { "Say nothing.", "Thank you.", to = after_the_truth },
    },
    binder = {
      modal = true,
      to = "end",
      [[Anyway. Anyway! It says here that you vanquish him. You just say “Begone”, there's no
        stabbing. You get the Crown of Dread, which is the best item in the game, and I've got some
        music for it, and we can all agree that it was him. I'd really like to do the music.

        “It's quite all right,” says Malcolm, taking off his glasses and folding them. “It's what
        I'm for. I shouldn't think it hurts for long.”]],
      {
        "Put your glasses back on, Malcolm. You're spared.",
        [[“Oh,” says Malcolm. He has some trouble getting them over his ears. “I hadn't planned
          anything for after. I've a chop in.”

          That isn't in the binder. There's no page for him being alive.

          “Then somebody ought to go and see that man,” Malcolm says quietly. “He puts what he can't
          use in the margin, and there's a corner of the [sky] loose. Stand on the boxes. They'd
          like to be some use.”]],
        when = is_undecided,
        effect = judge(true),
        to = "end",
      },
      {
        "Begone, Malachar!",
        [[Dun dun *dun*, da-da dun, {pause}dun. It's better on the tape.

      The ink goes out of him from the feet up. He is Undying, so it leaves the pencil. The [crown]
      drops through where his head was, and you catch it, and it is magnificent.

      A ball of paper comes down. Then another. He tries to pick one up, and his fingers go through.

      “No, well,” says the outline of Malcolm. “It was worth a try. You'd better go and see him.
      There's a corner of the [sky] loose, if you stand on the boxes.”]],
        when = is_undecided,
        effect = judge(false),
        to = "end",
      },
    },
    afterwards = {
      reachable = true,
      function()
        if story.epilogue then
          return is_vanquished()
              and [[“He's been over me again in biro,” says Malcolm. “He's given me a bit more
                hair.”]]
            or "“I've started a box for the real one,” says Malcolm. “It does rattle about.”"
        end
        return is_vanquished()
            and "“Don't feel badly,” says Malcolm, faintly. “I don't notice the draught now.”"
          or "“I keep finding it's later,” says Malcolm, “and I'm still here. It's quite moreish.”"
      end,
      {
        "So why do you drop all this paper?",
        to = "denial",
        when = function(self, who)
          return not self:heard(who, "biro")
        end,
      },
      {
        "Which ending is your favourite?",
        [[“Three thousand five hundred and fifty-five. Nothing happens. They just don't leave
          straight away.”]],
        once = true,
      },
      {
        "What's beyond the sky?",
        [[“Everybody he's crossed out. You can hear them on a still night; they've got a band. Climb
          the boxes, and tear along the red line.”]],
      },
      { "Goodbye, Malcolm.", "“Thank you for coming. I mean that.”", to = "end" },
    },
  },

  topics = {
    ["paper/pages/litter/shoeboxes/boxes/endings/sky/margin"] = {
      to = function(self, who)
        return self:get("opening", who)
      end,
    },
    ["himself/malcolm/malachar/dark lord/evil"] = [[“I did blight a field once. I went back and did
      it over with a hose.”]],
    ["badger/side quest"] = [[“He's been threatening the badger for years. I don't think there's
      much to it.”]],
    ["cardigan/armour"] = "“Denise knitted it. She's got the fingers.”",
    ["neville/narrator/gm"] = "“We've never spoken. I feel I know him, from the crossings-out.”",
    ["denise/union/strike"] = [[“I do hope she gets her strike. I've had the concessions ready for
    years.”]],
    ["tock/pacing"] = "“He does me a long Sunday morning, on my birthday.”",
    ["gerald/sphinx/nan/witch/marsh"] = [[“I see them from up here. I've tried pointing, for Gerald,
    but he waves back.”]],
    ["stairs/milk/ladder/shopping"] = [[“There's a bucket on a rope. I don't like to mention it,
      when you've grown a bean.”]],
    ["@clement"] = [[“Is that him? For my heart?” “I'm not,” says Clement. “No, well. It's nice to
      put a face.”]],
  },
  no_topic = "“I might have something on that under Miscellaneous.”",
  no_gift = "“That's kind. I've nothing for you but doom, I'm afraid.”",
  gifts = {
    page = [[“Oh, I haven't got this one.” He reads it, says “Ah, bless him,” and puts it by for
    ironing.]],
    flask = {
      "“Somebody else's tea,” he says, and holds it for a while before he drinks it.",
      refuse = true,
    },
  },
  instead = {
    ["attack kick"] = function(self, act)
      if not is_undecided() then
        return "We've done that bit. I couldn't go through it again."
      end
      say "“Ooh, not yet,” says the Dark Lord. “I've got a speech.”"
      self:converse(act.actor)
    end,
    ["kiss pet"] = "You find a way in between the spikes. “Goodness,” he says, and pats you.",
  },
}

-- Neville's side quest, for whoever takes him up on it.
extend "narrator" {
  topics = {
    ["badger/side quest"] = {
      "Really? Right! There's a badger. {pause}He wants, um. {pause}I didn't think you'd say yes.",
      when = function()
        return the.tower_scaffold:visited()
      end,
    },
    ["coats/shoeboxes/four thousand"] = {
      "I said too much. Can we say that it was the wind?",
      when = function()
        return the.malcolm.has_told
      end,
    },
  },
}

verb "attack" { "vanquish/banish [noun]" }

thing "dread_crown" {
  is = "clothing",
  name = "Crown of Dread",
  article = "the",
  armour = 3,
  bonus = { might = 3, charm = 2 },
  description = [[Black iron, set with nine cold stars. Inside, a strip of felt has been glued where
   it rubbed.]],
}
