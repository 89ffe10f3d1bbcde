-- The guard would dearly like to strike, but her motion needs a seconder. Clement has a grievance,
-- and a human can fill in the form. A fighter can lift the portcullis, and a thief pick its winch.

deed "passed_gate" { points = 5, title = "getting past Denise" }

---@param how string
local function open_gate(how)
  the.portcullis.raised = true
  award "passed_gate"
  the.denise:emit(how .. " The way [north](north) is open.")
end

---@param self Entity
local function call_strike(self)
  self.on_strike = true
  open_gate [[“Seconded! All those in favour.” She raises her arm, with the other arm. “Carried. As
   of now this gate is unguarded.” She winds up the portcullis, turns her halberd round, and there
   is a placard already on the other end. “I can't ask you not to cross the picket line, but it's
   only me, so you can go round.”]]
end

---@param self Entity
local function is_working(self)
  return not self.on_strike
end

---@param self Entity
---@param who Entity
---@return Markup?
local function enrol_clement(self, who)
  if not who:sees "clement" then
    return "“Bring him along. We don't do postal votes.”"
  elseif self.on_strike then
    return "“Brother Clement,” she says. He goes a bit pink along the edge."
  end
  who:dismiss "dialogue"
  self:emit [[“And what were you before, brother?”

    “Ploughshare.”

    “Were you consulted?”

    “I was *heated*,” says Clement. Denise's jaw drops, and she catches it. He is a member within
    the minute, and is asked whether he seconds the motion. “Go on, then.”]]
  call_strike(self)
end

room "tower_foot" {
  region = "tower",
  name = "The Gate of Dread",
  words = "tower",
  description = [[The [Tower of Dread](x tower) goes up for three terrible storeys, and continues as
    [scaffolding]. Its gate, to the [north](north), has a [portcullis] worked by a padlocked
    [winch]. A [brazier] stands by, unlit. The [steps] go back [down](down) to the marsh.]],
  down = "marsh_steps",
  north = {
    to = "tower_hall",
    when = function()
      return the.portcullis.raised
    end,
    refusal = "The portcullis is down. “None shall pass,” says the skeleton, “under protest.”",
  },
  inside = function(self)
    return self.north
  end,
  scent = "Two hundred and six bones, and you are not allowed any of them.",
  details = {
    ["scaffolding/storeys"] = {
      "It's going to be magnificent. I've done a sketch.",
      distant = true,
    },
    brazier = {
      "She bought it out of her own money, for when there's a strike to stand round it.",
      instead = { burn = "“Not yet,” says Denise. “I'm saving it for the second day.”" },
    },
    ["halberd/placard"] = "One end has never been used. The other has been repainted every spring.",
    marsh = { "It has already started to turn into something else.", distant = true },
    steps = { "There are ninety-four, going down.", leads = "down" },
  },

  scenery "portcullis" {
    words = "gate bars winch padlock lock",
    saved = { "raised" },
    lock = true, -- so that PICK means picking it, and not picking it up
    leads = "north",
    description = function(self)
      return self.raised and "It's up. The spikes have corks on."
        or [[Half a ton of iron. It would take a fighter to lift it, or a thief to free the winch,
          or a word with the guard.]]
    end,
    instead = {
      ["lift open pull push pry turn attack"] = function(self, act)
        if self.raised then
          return "It's as up as it goes."
        elseif act.actor.class ~= "fighter" then
          return "It doesn't stir. “Bend your knees,” says Denise. “I'm also the safety rep.”"
        end
        open_gate [[Up it goes, with a shriek, and sticks. “I'd stop you,” says Denise, “but lifting
          gear is Maintenance, and I won't do another worker's job.”]]
      end,
      knock = "“I'm *here*,” says the skeleton.",
      ["pick_lock unlock"] = function(self, act)
        if self.raised or act.actor.class ~= "thief" then
          return self.raised and "It's open." or "Denise has the key, on the inside of her ribs."
        end
        open_gate [[The padlock falls open, and the winch spins. “I'm down for frontal assaults,”
          says Denise, looking straight ahead. “Sneaking's a Grade Four.”]]
      end,
    },
  },
}

person "denise" {
  location = "tower_foot",
  name = "Denise",
  words = "skeleton guard bones shin ribs glasses",
  proper = true,
  pronoun = "she",
  saved = { "on_strike" },
  presence = function(self)
    return self.on_strike and "[Denise](talk to Denise) is picketing, radiantly."
      or [[A [skeleton](talk to skeleton) with a halberd and reading glasses is guarding the gate,
        to rule.]]
  end,
  description = [[Her badge says DENISE, BRANCH SECRETARY, Amalgamated Minions and Edged Tools. It
    is pinned to a rib.]],
  to_dog = "“I know that look,” says Denise, “and they're all in use.”",
  idle_chance = 12,
  idle = {
    "Denise takes a minute of the last few minutes.",
    "Denise rattles, for the statutory period.",
    "Denise breathes on her glasses, to no effect, and polishes them.",
  },

  dialogue = {
    start = {
      function(self)
        if story.epilogue then
          return "“We got Sundays,” says Denise, “and dental. It's mostly dental, with me.”"
        end
        return self.on_strike
            and "“What do we want?” says Denise. “I've a list, if you've an hour.”"
          or "“Halt,” says the skeleton. “That's not me talking, that's the job description.”"
      end,
      {
        "How long have you been on duty?",
        [[“Since the Tuesday he drew me. It says *a skeleton guards the gate*. It doesn't say until
      when.”]],
        once = true,
      },
      {
        "Why don't you go on strike?",
        [[“I've proposed it every morning for eleven years. It falls for want of a seconder. Tock's
          management, Gerald never finds the meeting.” She sighs, with a sound like a flute. “All I
          need is one minion or edged tool with a grievance.”]],
        when = is_working,
      },
      {
        "I'll second it.",
        [[“Heroes are self-employed. You'd need a Form 9, and it takes a human to get to the end of
          one. Haven't you anybody *working* for you? Somebody who never asked to?”]],
        when = function(self, who)
          return is_working(self) and self:heard(who, "start") and who.race ~= "human"
        end,
      },
      {
        "Is there a form I could fill in?",
        [[There is. It is nine pages long, and you do it standing up, in block capitals, without
          once writing in the part for office use. Denise has never seen anything so beautiful. You
          are an Associate Minion.]],
        when = function(self, who)
          return is_working(self) and who.race == "human"
        end,
        effect = call_strike,
        to = "end",
      },
      {
        "What's the Dark Lord like to work for?",
        "“Considerate,” she says bitterly. “You can't build a movement on it.”",
        once = true,
      },
      { "Goodbye.", "“Fraternally.”", to = "end" },
    },
  },

  topics = {
    ["clement/sword/ploughshare/edged tool"] = { effect = enrol_clement },
    ["union/strike/motion/seconder/grievance/form/gate/portcullis"] = { to = "start" },
    ["key/padlock/winch"] = "“It's close to my heart,” says Denise. You can see that it is.",
    ["herself/denise/skeleton"] = [[“I was worked to the bone. People think that's a joke, and I let
    them finish.”]],
    ["tock/goblin/pacing"] = "“He's got a key, so he thinks he's management. Had a key.”",
    ["dark lord/malachar/malcolm"] = [[“Go easy on the stairs. He hears somebody coming and he gets
    his hopes up.”]],
    ["paper/pages/litter"] = [[“It comes down on us the same as you. Now why would he do that to his
    own gutters?”]],
    ["neville/narrator/gm"] = "“I've asked for a meeting. He keeps saying next Thursday.”",
    ["gerald/monster/sphinx/nan/witch"] = [[“Zero hours, the whole marsh. They only get paid if
    they're rolled.”]],
    ["scaffolding/stairs/tower"] = [[“Stairs stop at three. You'll want something that climbs.
    Gerald's mother used to grow them.”]],
  },
  no_topic = "“That can go under Any Other Business.”",
  shown = {
    clement = { effect = enrol_clement, refuse = true },
    badge = "“Deputy,” says Denise. “And is there a pension?”",
  },
  gifts = {
    clement = { effect = enrol_clement, refuse = true },
    flask = {
      "She drinks a cup. You both look at the puddle. “It's the break that counts,” she says.",
      refuse = true,
    },
  },
  no_gift = "“I'd have to declare it.”",
  instead = {
    attack = "She hands you the accident book and a pen, and waits. The moment passes.",
    ["bite bark"] = function()
      if the.portcullis.raised then
        return "“You've had your fun,” says Denise, standing on one leg."
      end
      open_gate [[The dog makes off with a shin. Denise, hopping, grabs the winch for support, and
        goes round with it several times. The shin is returned after talks.]]
    end,
  },
}

-- Clement takes no orders, but whoever gives him this one has solved the puzzle.
on("not_understood", function(who, line)
  if who:sees "denise" and is_working(the.denise) and line:lower():find "clement.*second" then
    return "“I would,” says Clement, “if somebody [introduced us](show Clement to Denise).”"
  end
end)

verb "second_motion" {
  "second motion/strike/it",
  "second the motion/strike",
  "join union",
  "join the union",
  run = function(act)
    return act.actor:sees "denise"
        and [[“Members only. Minions and edged tools.
    [Ask me](talk to Denise).”]]
      or "There's no motion before the meeting."
  end,
}
