-- The witch is strictly a Random Encounter, and cannot serve anybody who came on purpose. Shut
-- your eyes, or let Gerald look for his house. A human can make small talk, and a thief steal.

deed "met_nan" { points = 4, title = "meeting a witch by accident" }

---@param self Entity
local function is_met(self)
  return self.encountered
end

---@param self Entity
local function is_unmet(self)
  return not self.encountered
end

---@param who Entity
local function blunder(who)
  the.nan_sedge:encounter(
    who,
    [[{Actor} blunder{s} about with no idea what is where. Somebody tiptoes quickly into the way,
      and there is a soft collision.]]
  )
end

marsh_room "marsh_hut" {
  region = "marsh_maze",
  name = "Nowhere in Particular",
  called = "the witch's hut",
  scene = [[A [hut] on [stilts] is pretending to be a clump of reeds. It has a [cauldron], a bed of
    [leeks] and a brass [plate] by the ladder.]],
  inside = "“There's no hut,” says the witch. “And I've just done the floor.”",
  up = "“That's not a ladder,” says the witch. “It's a coincidence.”",
  sound = "Somebody practising a gasp.",
  smell = "Jam.",
  scent = "She has stood on this exact spot every day for years, by chance.",
  details = {
    ["hut/stilts ladder clump chimney door"] = {
      "A reed has been tied to the chimney.",
      leads = "inside",
      instead = { knock = "“That's practically an *appointment*,” hisses the witch." },
    },
    ["cauldron/pot jam"] = {
      "It has nearly reached setting point. Something in it is doing the backstroke.",
      instead = { ["taste eat drink"] = "You see next Tuesday, briefly. It wants more sugar." },
    },
    ["leeks/leek bed"] = {
      "They just happen to be in rows.",
      fixed = "“Those are wild,” she snaps.",
    },
    ["brass plate/sign notice"] = {
      [[N. SEDGE, RANDOM ENCOUNTER. NO APPOINTMENTS. PERSONS LOOKING WHERE THEY ARE GOING CANNOT BE
        SERVED.]],
      instead = {
        read = function(self)
          return self.description
        end,
      },
    },
  },
  instead = {
    ["shut_eyes stumble dance"] = function(_, act)
      if the.nan_sedge.encountered then
        return "“Once is plenty, dear. I bruise.”"
      end
      blunder(act.actor)
    end,
  },
}

verb "shut_eyes" {
  "close/shut/cover eyes",
  "close/shut/cover my/your eyes",
  "look away",
  "blindfold me/myself/self",
  run = "You shut your eyes. I'll shut mine. {pause}No, I need them for the binder.",
}

verb "startle" {
  "boo",
  "surprise/startle/scare/frighten [noun animate]",
  run = "Oh! {pause}Sorry. That's only made *me* jump.",
}

verb "stumble" {
  "stumble/blunder/wander/trip/spin",
  "stumble/blunder/wander/spin about/around/round",
  "walk backwards/backward/randomly/blindly",
  "bump/stumble/blunder into [noun]",
  "act/look surprised/casual",
  "pretend [topic]",
  "get lost",
  run = "You do it very naturally, but there's nobody here who needs it.",
}

person "nan_sedge" {
  location = "marsh_hut",
  name = "Nan Sedge",
  words = "witch woman hag crone",
  proper = true,
  pronoun = "she",
  saved = { "encountered" },
  presence = function(self)
    return self.encountered and "[Nan Sedge](talk to Nan) is stirring her jam, still shaken."
      or [[A [witch](talk to witch) stands with her back to you, holding a [jam jar] and not being
     here.]]
  end,
  description = [[Small and brown, like something found in a coat. Her eyebrows are worn out from
   surprise.]],
  to_dog = "“A dog! Of all things!” She looks round. “Was that all right?”",
  idle_chance = 10,
  idle = {
    "“Well I *never*,” says the witch quietly, trying it a different way.",
    "The witch checks her watch, and then remembers that she has no reason to.",
  },

  encounter = function(self, who, how)
    who:emit(how, { actor = who })
    if self.encountered then
      return who:emit "“Twice!” says Nan Sedge, from underneath. “What are the odds?”"
    end
    self.encountered = true
    award "met_nan"
    who:emit [[“*Lawks!*” she cries. “A traveller! Here! And me with my hair like this!” She holds
      it for a count of three. “That'll do. Nan Sedge. Now, I'm to give you one random item.”]]
    if the.jam_jar:within(self) then
      the.jam_jar:move(who.dog and who:place() or who)
      who:emit [[She hands over the [jam jar]. “It's always the jar. Put a wisp in it and have a
        look in that lair, somebody should.”]]
    else
      who:emit "She looks at her empty hand. “And I see you've had it.”"
    end
  end,

  dialogue = {
    start = {
      function(self)
        if story.epilogue then
          return "“I've started having people round,” says Nan. “At a *time*.”"
        end
        return self.encountered and "“You again! I'm staggered. What is it?”"
          or [[“You came here on purpose,” says the witch, out of the side of her mouth. “I saw you
            looking. I can't do anything for you unless you run into me by accident.”]]
      end,
      {
        "Couldn't you just give me the jar?",
        "“And be a *shop?*”",
        when = is_unmet,
        once = true,
      },
      {
        "How do I have an accident on purpose?",
        [[“Not my place to say. But I never met anybody yet who had their eyes open. Or there's that
          Gerald, when he's looking for his house.”]],
        when = is_unmet,
      },
      {
        "Well, fancy seeing you here! Small world!",
        when = function(self, who)
          return is_unmet(self) and who.race == "human"
        end,
        effect = function(self, who)
          self:encounter(who, "It is the voice that humans use in supermarkets. She spins round.")
        end,
        to = "end",
      },
      {
        "Doesn't it get tiring, being surprised?",
        [[“I've the second sight, that's what's so galling. I've known you were coming since March.
          I'd have liked to make a cake.”]],
        when = is_met,
        once = true,
      },
      {
        "What's in my future?",
        [[“You'll be wrong, and then you won't have been. You'll want a bean. And you'll be cross
          with somebody, and I'd go gently, because he's been dreading it.”

          I don't know who she means.]],
        when = is_met,
      },
      {
        "I've used up my guess with the Sphinx.",
        [[“And walked off, when you could have said UNDO? Tch. Here.” She happens to find a [bottle]
          in her sleeve. “Same stuff, only it keeps. Drink it, and go and tell her what she told
          you.”]],
        when = function(_, who)
          return the.sphinx:has_refused(who) and not who:has "take_back"
        end,
        effect = function(_, who)
          the.take_back:move(who)
        end,
        to = "end",
      },
      { "Goodbye.", "“I shan't expect you.”", to = "end" },
    },
  },

  topics = {
    ["jar/jam/bottle/guess/accident/future"] = { to = "start" },
    ["herself/nan/witch/encounter"] = [[“I'm a seventeen. It's a nice number, but you can't plan a
    holiday.”]],
    ["wisp/light/lantern"] = "“Tell it the jar's dangerous. In writing.”",
    ["gerald/monster/lair/home"] = "“I've told him. He said it was a common mistake.”",
    ["sphinx/riddle/undo"] = [[“Can't keep an answer in, once she's won. Lose first, is my advice,
      and then don't have.”]],
    ["paper/pages/litter"] = [[“I read one in the tea leaves once. Somebody wants to get out of the
    house.”]],
    ["dark lord/malachar/malcolm/tower"] = [[“Two jars of damson, every autumn. He brings the jars
    back.”]],
    ["neville/narrator/gm"] = "“He rolls until he gets me, you know. When he's low.”",
    ["@clement"] = "“He'll see soil again. Sooner than he thinks, and higher up.”",
    ["leeks/hut/cauldron"] = "“Never seen it before in my life.”",
  },
  no_topic = "“Well, that's come out of nowhere,” says the witch, with professional approval.",
  no_gift = "“For me? I'd no idea,” she says, and gives it back. “Sorry. Habit.”",
  instead = {
    attack = "She has stepped aside already. She did it on Monday.",
    ["push touch"] = "“Deliberate,” says the witch.",
    ["startle follow"] = "“It's no good *meaning* it,” says the witch. “We've both to "
      .. "be surprised.”",
    bark = function(self, act)
      self:encounter(
        act.actor,
        "{Actor} bark{s}, just behind her. It's the first real one she's had."
      )
    end,
  },
}

extend "jam_jar" {
  before = {
    ["take buy"] = function(self)
      return self:within "nan_sedge"
          and [[“There's nobody holding it,” says the witch, holding
     it.]]
        or nil
    end,
    steal = function(self, act)
      if self:within "nan_sedge" then
        self:move(act.actor)
        the.nan_sedge:encounter(
          act.actor,
          [[{Actor} lift{s} the jar. She honestly hadn't seen that
      coming.]]
        )
        return true
      end
    end,
  },
}

-- For whoever guessed wrong and played on, or is in company and cannot UNDO.
thing "take_back" {
  name = "bottle of Take-Back",
  words = "potion take back",
  description = "The label says DRINK ME EARLIER.",
  use = "drink",
  instead = {
    ["drink taste open"] = function(self, act)
      the.sphinx.guessed[act.actor.id] = nil
      self:move(nil)
      return [[It tastes of india rubber. Somewhere across the marsh, a Sphinx forgets what she was
        so pleased about. The bottle turns out never to have been given to you.]]
    end,
  },
}
