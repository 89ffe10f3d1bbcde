-- The Wandering Monster. He makes friends with whoever asks him the way (or offers tea, or a
-- comb), and then carries them to any part of the marsh. Shown where he lives, he gives the bean.

-- Where he goes, and the words that he knows each place by.
local STOPS = {
  { "marsh_jetty", "The jetty.", "jetty bridge bell village start" },
  { "marsh_hut", "The witch's hut.", "witch hut nan sedge" },
  { "marsh_pool", "The pool.", "pool bottomless" },
  { "marsh_mire", "The mire.", "mire wisp treacherous" },
  { "marsh_lair", "The lair.", "lair cave den" },
  { "marsh_steps", "The Sphinx, and the tower.", "sphinx steps tower" },
  { "marsh_table", nil, "table encounter" },
  { "marsh_desert", nil, "desert camel" },
  { "marsh_spire", nil, "cathedral spire" },
  { "marsh_again", nil, "again gap voles" },
  { "marsh_heron", nil, "heron" },
}

local RIDES = {
  "Gerald tucks {actor} under one arm. “Left at the smell,” he mutters, and there you are.",
  "“I know a short cut,” says Gerald, and wades. {Actor} {is} set down hardly damp.",
  "Gerald carries {actor} there, pointing out places where he has been wrong.",
  "It is like travelling by wet sofa.",
  "“That's where I spent my thirtieth,” says Gerald, on the way, of a puddle.",
  "Gerald goes round three sides of something that isn't there. “It was last time,” he says.",
}

quest "geralds_home" {
  title = "No Fixed Abode",
  text = "Gerald has been everywhere in the marsh, bar one place, and has never found his home.",
  points = 6,
  objectives = { { "prove", "Show Gerald where he lives" } },
}

deed "met_gerald" { points = 3, title = "asking a monster the way" }

---@param self Entity
local function is_friend(self)
  return self.friendly
end

---@param self Entity
local function is_stranger(self)
  return not self.friendly
end

---@param self Entity
local function is_lost(self)
  return self.friendly and not self.at_home
end

---@param self Entity
---@param who Entity
local function befriend(self, who)
  if self.friendly then
    return
  end
  self.friendly, self.wanders, self.following = true, false, who
  award "met_gerald"
  the.geralds_home:begin()
  return [[“I'm Gerald. I'll take you anywhere you like, you've only to say. I know every inch.” He
    looks at his feet. “Except where I live. I popped out, eleven years ago.”

    You can [talk to him](talk to Gerald), or just RIDE TO THE WITCH, or wherever.]]
end

---@param who Entity
---@param stop string
local function carry(who, stop)
  local gerald = the.gerald
  who:dismiss "dialogue"
  if who:place() == the[stop] then
    return who:tell "Gerald picks you up, turns round once and puts you down. “Here we are.”"
  end
  gerald.rides = gerald.rides + 1
  who:emit(RIDES[gerald.rides] or "Gerald gives {actor} a lift.", { actor = who })
  gerald:move(gerald.at_home and "marsh_den" or stop)
  who:travel(stop)
end

---Looking for his home is the one way to travel without knowing where you are going.
---@param self Entity
---@param who Entity
local function get_lost(self, who)
  if self.at_home then
    return carry(who, "marsh_lair")
  end
  who:dismiss "dialogue"
  who:tell [[“It's this way,” says Gerald, picking you up. “Or it's like this way.” Twenty minutes
    pass. He starts to run.]]
  self:move "marsh_hut"
  who:travel "marsh_hut"
  the.nan_sedge:encounter(
    who,
    "Gerald comes through the reeds backwards, and drops you on a witch."
  )
end

---@param self Entity
---@param who Entity
local function go_home(self, who)
  befriend(self, who)
  self.at_home, self.following = true, nil
  the.runner_bean:move(who.dog and who:place() or who)
  who:emit [[Gerald holds it very close to his face. “That's mine,” he says. “What's the monster
    doing with…”

    {pause 1500}It takes a while. It has a long way to go.

    “*I'm* the monster,” he whispers. “I've been going round by the *mire*.” He digs in his fur and
    brings out a [runner bean]. “That's one of Mum's. I was keeping it for when I got in. You have
    it, the tower's got no stairs.” Then he goes home, and you hear him wipe his feet.]]
  self:move "marsh_den"
  the.marsh_den.dark = false
  the.geralds_home:complete()
end

local where_to = { "“Where to?”" }
for _, stop in ipairs(STOPS) do
  if stop[2] then
    table.insert(where_to, {
      stop[2],
      effect = function(_, who)
        carry(who, stop[1])
      end,
      to = "end",
    })
  end
end
table.insert(where_to, { "Your house.", effect = get_lost, to = "end" })
table.insert(where_to, { "Nowhere, thanks.", "“I've been there. It's not bad.”", to = "end" })

person "gerald" {
  location = "marsh_table",
  name = "Gerald",
  words = "monster wandering beast fur horns feet",
  proper = true,
  pronoun = "he",
  saved = { "friendly", "at_home", rides = 0 },
  wanders = "marsh_maze",
  -- Having found somebody at last, he waits to be run away from.
  speed = function(self)
    return is_stranger(self) and #self:place():contents "player" > 0 and 0 or 1
  end,
  presence = function(self)
    return self.at_home and "[Gerald](talk to Gerald) is sitting on his own bed, in his own lair."
      or self:within "marsh_lair" and "[Gerald](talk to Gerald) is trying to hide behind you."
      or self.friendly and "[Gerald](talk to Gerald) is here, dripping."
      or "A [Wandering Monster](talk to monster) is here, looking lost."
  end,
  description = [[Nine feet of wet, tangled fur, with horns. His feet are worn as smooth as soap.
    He has the look of somebody who knows a great many roads and is never asked about them.]],
  departs = "The monster says “Ah, *this* way,” and goes {way}.",
  arrives = "Gerald squelches in {way}.",
  to_dog = "“Are you lost too?” says Gerald. “No. You never are, are you, dogs.”",
  scent = "He smells just like that cave with the placard.",
  idle_chance = 4,
  idle = {
    "Gerald wrings out an elbow.",
    "Gerald nods to a reed that he knows.",
    "Something small leaves Gerald's fur, with luggage.",
    "“This is where I thought it was in the second year,” says Gerald.",
  },

  summon = function(self, who)
    if self:place() == who:place() then
      say "“I'm here,” says the monster. “That's as much as I can tell you.”"
    else
      self:move(who:place())
      report [[There is a distant splash, and a good many nearer ones. Nine feet of fur and horn
        rises out of the mist, out of breath.]]
    end
    if not who.dog then
      self:converse(who)
    end
  end,

  dialogue = {
    start = {
      function(self)
        if story.epilogue then
          return "“I went for a walk yesterday,” says Gerald, “and then I *came back*.”"
        end
        return self.at_home and "“Mind the rug,” says Gerald, happily."
          or self.friendly and "“Hello again,” says Gerald. “I know where *you* are, anyway.”"
          or [[“Raargh,” says the monster. “Sorry. Do you want to run away, or fight? Those are the
       usual.”]]
      end,
      {
        "Have at you, fiend!",
        "He shuts his eyes and holds out an arm for you to hit. It's unbearable. You don't.",
        when = is_stranger,
        once = true,
      },
      {
        "Aaargh!",
        "“If you're fleeing, don't go by the mire,” he calls. “Second left is drier.”",
        when = is_stranger,
        once = true,
      },
      {
        "Actually, could you give me directions?",
        "His whole face comes up like a sunrise. “*Could* I,” he says.",
        when = is_stranger,
        effect = befriend,
        to = "end",
      },
      { "Take me somewhere.", when = is_friend, to = "where_to" },
      {
        "What was your home like?",
        [[“Dark. Dry. Mum grew beans. She said she'd put something up outside, so I'd know it.” He
          sighs. “I've tried everywhere. Well, not the lair, obviously.”]],
        when = is_lost,
      },
      {
        "Why not the lair?",
        "“There's a *monster*,” says Gerald. “There's a sign.”",
        when = is_lost,
      },
      {
        "Gerald, you're the monster. It's your lair.",
        [[“That's just what it would want me to think. No, I'd have to see something. Something
          from inside, with my name on.”]],
        when = function(self)
          return is_lost(self) and the.marsh_lair:visited()
        end,
      },
      { "Goodbye.", "“Safe journey. They mostly are.”", to = "end" },
    },
    where_to = where_to,
  },

  topics = {
    ["directions/way/route/marsh/map/help/lost"] = {
      "“You're asking *me?*” He has to sit down. “Oh, I know all the ways.”",
      "“Just say where.”",
      effect = befriend,
    },
    ["home/house/himself/gerald/wandering"] = [[“People think it's a lifestyle. I only went out for
    milk.”]],
    ["lair/cave/monster/placard/sign/note"] = function(self)
      return self.at_home and "“I've been ever so frightened of me. It's a weight off.”"
        or "“I've never seen it, touch wood. It's always out when I go past.”"
    end,
    ["mum/mother/beans/bean"] = "“She grew them up the side. We had to pick them from a hill.”",
    ["nan/sedge/witch/jar"] = [[“I bump into her all the time. I think it's because I'm never trying
    to.”]],
    ["wisp/light/mire"] = [[“It'll go anywhere it's told is dangerous. It had a thing with the sign
      at the pool.”]],
    ["sphinx/riddle"] = [[“I had my guess. Then she told me what it was, and I thought, if only I'd
    known that a minute ago.”]],
    ["paper/pages/litter"] = "“It keeps covering up my landmarks.”",
    ["dark lord/malachar/malcolm/tower"] = [[“He waves. I think it's waving. It might be shaking a
    duster.”]],
    ["neville/narrator/gm"] = "“He gave me forty hit points and no address.”",
    ["@clement"] = "“Is he going to go in me?” “No,” says Clement. “Oh, good.”",
  },
  told = {
    ["lair/cave/monster/placard/sign/note/home"] = {
      "“Me? Live *there?* I'd have to see something from inside,” says Gerald. “With my name on.”",
      when = is_lost,
    },
  },
  no_topic = "“I've probably been past it,” says Gerald.",
  no_gift = "“I'd only put it down somewhere.”",
  no_order = "“I mainly do lifts,” says Gerald.",
  obeys = function(self, act)
    if is_lost(self) and self:within "marsh_lair" and (act.verb == "go" or act.verb == "enter") then
      return "“After you,” says Gerald. “A long way after.”"
    end
    return act.verb == "ride_to" or act.verb == "go_to" or self.no_order
  end,

  before = {
    second_use = function(self, act)
      try("show", act.noun, self)
      return true
    end,
  },
  instead = {
    rub = function(self, act)
      local comb = act.actor:contents("comb")[1]
      if not comb then
        return "You'd need a comb, and a free weekend."
      end
      try("show", comb, self)
      return true
    end,
    ["second_give second_show"] = function(self, act)
      local offered = act.noun
      if offered == the.gerald_portrait or offered == the.gerald_bowl then
        offered:move "marsh_den"
        return self.at_home
            and "“I'll put it back where it goes,” he says. “I know where things *go*.”"
          or go_home(self, act.actor)
      elseif offered.flask then
        say "He drinks it from the cup, between two claws. “Nobody's ever *stopped*,” he says."
      elseif offered.comb then
        say "{Actor} comb{s} out a moorhen's nest and part of a signpost. He goes quite limp."
      else
        return false
      end
      return befriend(self, act.actor)
    end,
    actor_go_to = function(_, act)
      try { verb = "ride_to", actor = act.ordered_by, topic = act.noun:get "name" }
      return true
    end,
    ["ride climb enter"] = function(self, act)
      self:converse(act.actor, self.friendly and "where_to" or "start")
      return true
    end,
    ["attack kick"] = "“Ow,” says Gerald, before you've started. You haven't the heart.",
    ["pet kiss"] = "It is like hugging a riverbank. He'll think about it for weeks.",
    ["push pull"] = "Your arms go in up to the shoulder. Gerald stays where he was.",
    thank = "“It's nice to be going somewhere on purpose,” says Gerald.",
    bark = "Gerald climbs a reed. It doesn't help.",
  },
}

extend "marsh_den" { saved = { dark = true } }

---@param topic string
---@return string?
local function stop_called(topic)
  for word in topic:gmatch "%a+" do
    for _, stop in ipairs(STOPS) do
      local was_rolled = #the[stop[1]]:exits() > 0
      if was_rolled and (" " .. stop[3] .. " "):find(" " .. word .. " ", 1, true) then
        return stop[1]
      end
    end
  end
end

verb "rub" { "comb/groom [noun]", "comb/groom [noun] with [second held]" }

verb "ride_to" {
  "ride to [topic]",
  "ride gerald to [topic]",
  "take/carry me/us to [topic]",
  "go/ride home",
  "take me/us home",
  help = "In the marsh, a friend with long legs will let you RIDE TO any part of it.",
  run = function(act)
    local who, gerald = act.ordered_by or act.actor, the.gerald
    if not who:within "marsh" then
      return "There's nobody to carry you here. You can GO TO anywhere that you've been."
    elseif not gerald.friendly and not who:sees(gerald) then
      return "You'd need to know somebody with long legs. There's a bell on the jetty."
    end
    local place = (act.topic or "home"):lower()
    local welcome, stop = befriend(gerald, who), stop_called(place)
    if welcome then
      who:tell(welcome)
    end
    if stop then
      carry(who, stop)
    elseif place:find "home" or place:find "house" then
      get_lost(gerald, who)
    else
      who:tell "“Not in this marsh,” says Gerald. “Jetty, witch, pool, mire, lair or Sphinx?”"
    end
  end,
}

-- He keeps his friend company, but will not leave the marsh or go into the lair.
on("moved", function(who)
  local gerald = the.gerald
  if who.player and is_lost(gerald) and (gerald.following or who) == who then
    gerald.following = who:within "marsh" and not who:within "marsh_den" and who or nil
  end
end)
