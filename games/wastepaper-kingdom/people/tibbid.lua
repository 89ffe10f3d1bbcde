-- Mrs Tibbid, who is the whole village. She does her rounds by a schedule, and drops everything
-- when a customer walks up to one of her counters. What she says is in tibbid_talk.lua.

local CELLAR_TICKS = 6
local BREATHER_TICKS = 10

---@class Office
---@field presence Markup
---@field entrance Markup[]

---@type table<string, Office>
local OFFICES = {
  village_inn = {
    presence = "The [innkeeper](talk to innkeeper), in a mob cap, is polishing a dry glass.",
    entrance = {
      "There is a sound of running, a door bangs, and a small grey woman rises from "
        .. "behind the bar in a mob cap. “Been here all morning,” says the "
        .. "[innkeeper](talk to innkeeper).",
      "The [innkeeper](talk to innkeeper) comes over the bar sideways, and lands polishing.",
      "The [innkeeper](talk to innkeeper) arrives, a little after her breathing.",
    },
  },
  village_shop = {
    presence = "The [shopkeeper](talk to shopkeeper) leans on the counter in a straw boater.",
    entrance = {
      "The curtain explodes, and a small grey woman in a straw boater is leaning on the "
        .. "counter. “Quiet day,” says the [shopkeeper](talk to shopkeeper), when she can.",
      "The [shopkeeper](talk to shopkeeper) skids in, notices that she is wearing a mob "
        .. "cap, goes out, and skids in.",
      "A boater comes through the curtain with the [shopkeeper](talk to shopkeeper) just under it.",
    },
  },
  village_hall = {
    presence = "The [Mayor](talk to Mayor) presides, in her everyday bowler.",
    entrance = {
      "A floorboard lifts, and a small grey woman in a bowler hat climbs out and sits "
        .. "down at the desk. “Number six?” calls the [Mayor](talk to Mayor), without hope.",
      "The [Mayor](talk to Mayor) surfaces behind the desk, and brushes the earth off her chain.",
    },
  },
  toll_bridge = {
    presence = "[Mrs Tibbid](talk to Mrs Tibbid) is in the booth, holding on to the shelf.",
    entrance = {
      "Something overtakes you, low down, behind the hedge. There is a thud from the "
        .. "booth, and a [small grey woman](talk to Mrs Tibbid) slides up the shutter.",
      "The booth rocks, and [Mrs Tibbid](talk to Mrs Tibbid) is in it.",
    },
  },
}

local STROLLS = {
  "After a minute or two, [Audrey](talk to Mrs Tibbid) strolls in, eating the rest of a sandwich.",
}

---An exit for Mrs Tibbid, and for others when she is not looking or the secret is out.
---@param to string
---@param refusal Markup
function staff_only(to, refusal)
  return {
    to = to,
    refusal = refusal,
    when = function(room, actor)
      local is_unwatched = room.counter and the.tibbid.location ~= room
      return actor == the.tibbid or the.back_gate.unbolted or is_unwatched
    end,
  }
end

-- A room in which she holds an office.
component "counter" {
  is = "room",
  saved = { entrances = 0 },
  entered = function(self, who)
    the.tibbid:attend(self)
    who:mention(the.tibbid)
  end,
}

---@param self Entity
---@return Entity? # A counter at which a player is standing, hers if there is a choice.
local function waiting_counter(self)
  local found
  for _, who in ipairs(players()) do
    local room = who:place()
    if room and room.counter and (not found or room == self.location) then
      found = room
    end
  end
  return found
end

person "tibbid" {
  location = "village_back",
  name = "Mrs Tibbid",
  words = "audrey innkeeper landlady mayor shopkeeper toll-keeper tollkeeper keeper woman "
    .. "villager small grey",
  proper = true,
  pronoun = "she",
  salience = 1,
  saved = { "has_cap", "has_seen_goose", rests_until = 0 },
  presence = function(self)
    local office = OFFICES[self.location.id]
    return office and office.presence
      or "[Mrs Tibbid](talk to Mrs Tibbid) is passing through, between hats."
  end,
  description = "Five foot nothing, sixty or so, with the calves of a racehorse. Whichever hat "
    .. "she has on, the same pencil is behind the same ear.",
  details = {
    ["mob cap/boater bowler hat"] = {
      "She has a mob cap for the inn, a boater for the shop and a bowler for the hall. "
        .. "She can change them in the air.",
      salience = -2,
      instead = { ["take steal nudge"] = "It's held on with four pins and her whole character." },
    },
    ["pencil/ear calves"] = "It's the only thing that she has never thought to change.",
  },
  to_dog = "“No dogs,” she says, and then, in a different voice, “Oh, let him stay,” and "
    .. "gives you a crust.",
  departs = {
    "Mrs Tibbid is off {way}, elbows going.",
    "Mrs Tibbid leaves {way}, a hat in her teeth.",
    "Mrs Tibbid goes {way}, changing accent as she corners.",
  },
  arrives = {
    "Mrs Tibbid pelts in {way}. “You haven't seen me.”",
    "Mrs Tibbid comes {way} at a flat run.",
    "Mrs Tibbid shoots in {way}, pretending to be a crowd.",
  },
  no_order = "“I only take orders at the bar, dear. If it's paperwork, just hand it to me.”",
  idle_chance = 7,
  idle = {
    "Mrs Tibbid falls asleep, and wakes up in time to finish blinking.",
    "Mrs Tibbid eases one heel out of its shoe, and thinks better of it.",
    "Mrs Tibbid throws her voice into the street, where it sells somebody a fish.",
  },
  notices = function(self)
    if the.goose.caught and the.goose:within(self.location) and not self.has_seen_goose then
      self.has_seen_goose = true
      return "Mrs Tibbid sees what is under your arm, and her lips move. She is working out oven "
        .. "times."
    end
  end,
  goals = {
    {
      when = waiting_counter,
      run = function(self)
        self:attend(waiting_counter(self))
      end,
    },
    {
      when = function(self)
        return story.clock < self.rests_until
      end,
    },
  },
  schedule = {
    period = 48,
    { at = 0, go = "village_inn" },
    { at = 12, go = "village_shop" },
    { at = 24, go = "village_hall" },
    { at = 36, go = "toll_bridge" },
  },

  ---Brings her to a counter at once, from wherever she is.
  attend = function(self, counter)
    self.rests_until = story.clock + BREATHER_TICKS
    if self.location == counter then
      return
    end
    if self.location then
      self:emit "Mrs Tibbid cocks her head. “Customer,” she says, and is gone."
    end
    self:cancel "resurface"
    self:move(counter)
    local entrances = conscience.chose "tibbid" and STROLLS or OFFICES[counter.id].entrance
    counter.entrances = counter.entrances + 1
    self:emit(entrances[math.min(counter.entrances, #entrances)])
  end,

  serve = function(self, drink)
    if not self:within "village_inn" then
      return "There's nobody behind the bar. Nobody at all is watching the [back door](east)."
    elseif drink == "ale" then
      return "She draws it without moving her feet, or taking her eye off the back door. It's "
        .. "brown, and you drink it."
    end
    self:emit(
      "“The cider,” says the innkeeper. “From the cellar. Lovely.” She opens the "
        .. "trapdoor, and you listen to her going down for quite some time. The bar is "
        .. "unattended."
    )
    self:move(nil)
    self:later(CELLAR_TICKS, "resurface")
    return true
  end,

  resurface = function(self)
    self:move "village_inn"
    self:emit(
      "The innkeeper climbs out of the cellar with half a pint of cider, looks at it, and "
        .. "drinks it herself. “I'll get you another, if you like,” she says bravely."
    )
  end,

  take_cap = function(self)
    self.has_cap = true
    the.toll_cap:move(nil)
    self:emit(
      "She wipes the cap on her sleeve, and tries it on. Her jaw comes forward an inch. "
        .. "“*That's* who I was,” she says."
    )
  end,

  instead = {
    attack = "You'd be taking on an entire village.",
    kiss = "“Which of us was that for?” she says, pink.",
    thank = "“I'll pass it on,” she says, and you see her do it.",
    follow = "You'd never keep up. Go where she works, and she'll be there.",
    steal = "Her pockets hold four sets of keys, and a list of who isn't speaking to whom.",
  },
}
