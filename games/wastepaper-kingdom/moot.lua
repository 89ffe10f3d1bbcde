-- What the people of Oddments share: the count of votes, the call to the meeting, and Neville's
-- temper, which mends a little with each vote.

local moot = {}

local LINGERS = 8

-- What Neville says after the first vote, the second, and so on.
local THAW = {
  "{pause}That wasn't in my notes. I haven't *got* any notes. It just came out, in the voice. "
    .. "{pause}I'm still cross. But you may as well see the rest, since you're here.",
  "{pause}I've shut the binder. It was only getting in the way of my elbows. Ask me anything you "
    .. "like, I'll make it up.",
  "{pause}I thought that when I cut them they just stopped. They've put in *drains*.",
  "{pause}Sorry. It's the pink wafers, they go down the wrong way. {pause}I did like them, you "
    .. "know. I never cut anybody because I didn't like them.",
  "{pause}That's five. Across the roofs a handbell starts to ring, and all Oddments downs tools "
    .. "and makes for the [Moot Hall](go to Moot Hall). I don't know what they're going to "
    .. "say. Isn't that odd? I can't wait.",
}

---@return integer
function moot.votes()
  local count = 0
  for _, member in ipairs(every "moot_member") do
    count = count + (member.won and 1 or 0)
  end
  return count
end

---@return boolean
function moot.is_over()
  return conscience.chose "moot" ~= nil
end

---@return boolean
function moot.is_sitting()
  return story.moot_called and not moot.is_over()
end

---Text that depends on whether Neville has got over being brought here.
---@param sulking string
---@param afterwards string
---@return fun(): string
function moot.by_temper(sulking, afterwards)
  return function()
    return moot.votes() == 0 and sulking or afterwards
  end
end

---A member's opening words, for each stage of the story.
---@param lines {wanting: string, won: string, epilogue: string}
---@return fun(self: Entity): string
function moot.by_stage(lines)
  return function(self)
    return story.epilogue and lines.epilogue or self.won and lines.won or lines.wanting
  end
end

---@param member Entity
---@return boolean
function moot.is_wanting(member)
  return not member.won
end

---Keeps somebody from their schedule for long enough to be spoken to.
---@param citizen Entity
function moot.linger(citizen)
  citizen.here_until = story.clock + LINGERS
end

---@param member Entity
function moot.win(member)
  if member.won then
    return
  end
  member.won = true
  moot.linger(member)
  the.oddments_vote:begin()
  award(member.id .. "_vote")
  report(THAW[moot.votes()])
  if moot.votes() == #every "moot_member" then
    story.moot_called = true
    for _, citizen in ipairs(every "oddment") do
      citizen:move "moot_hall"
    end
  end
end

extend "story" { saved = { moot_called = false, oddments_seen = false } }

---Sends everybody home from the meeting, but for the two who may still be wanted.
function moot.disperse()
  for _, citizen in ipairs(every "oddment") do
    if citizen == the.nell or citizen == the.aldous then
      moot.linger(citizen)
    else
      citizen:move(citizen.schedule[1].go)
    end
  end
end

-- Everybody keeps to a schedule, unless the meeting is on or they are wanted where they are.
component "oddment" {
  is = "person",
  proper = true,
  saved = { here_until = 0 },
  scenery = moot.is_sitting,
  prepare = function(self)
    local own = self.presence
    -- In the meeting they are part of the crowd.
    self.presence = function()
      return not moot.is_sitting() and (type(own) == "function" and own(self) or own) or nil
    end
  end,
  idle_chance = function(self)
    return (self.won or moot.is_sitting()) and 0 or 10
  end,
  goals = {
    {
      when = function(self)
        return not story.oddments_seen
          or moot.is_sitting()
          or story.clock < self.here_until
          or self:get "stays_put"
      end,
    },
  },
  instead = {
    attack = "{Noun} {has} been cut once already. I'm not having it.",
  },
}

component "moot_member" {
  is = "oddment",
  saved = { "won" },
  stays_put = moot.is_wanting,
}

---@param id string
---@param label string
---@return table
local function vote_of(id, label)
  return {
    id,
    label,
    when = function()
      return the[id].won
    end,
  }
end

quest "oddments_vote" {
  title = "Any Other Business",
  text = "The story cannot end unless those who were cut from it agree. Their Moot has five "
    .. "members.",
  points = 10,
  objectives = {
    vote_of("mungo", "Old Mungo, at the inn by the quay"),
    vote_of("rudge", "Captain Rudge, aboard his ship"),
    vote_of("mavis", "Mavis, off Tomorrow Street"),
    vote_of("gannet", "Gannet, above Rain Alley"),
    vote_of("marshal", "The Marshal, in Noon Gulch"),
    { "meeting", "Address the Moot, in its hall by the steps", when = moot.is_over },
  },
}

return moot
