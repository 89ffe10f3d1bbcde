-- Time: the clock, timers, and entities acting in order.
local layers = require "toybox.story.core.layers"
local native = require "toybox.story.core.native"
local visit = require "toybox.story.core.visit"

local ticks = {}

-- However fast time runs, one turn must end.
local RATE_MAX = 100

-- So that three thirds make a whole tick.
local SLACK = 1e-9

story { saved = { clock = 0, turns = 0, time_rate = 1, time_owed = 0, timers = {} } }

extend_component "entity" {
  later = function(self, delay, handler, data)
    assert(self[handler], ("'%s' has nothing called '%s' to run later"):format(self, handler))
    local due = story.clock + math.max(delay, 1)
    table.insert(story.timers, { owner = self, handler = handler, due = due, data = data })
  end,
  cancel = function(self, handler)
    local timers = story.timers
    for i = #timers, 1, -1 do
      if timers[i].owner == self and timers[i].handler == handler then
        table.remove(timers, i)
      end
    end
  end,
}

---True once the story has ended, unless it has gone on into an open world.
---@return boolean
function ticks.have_ended()
  return story.outcome ~= nil and not story.is_open
end

local function run_handler(owner, handler, data)
  local text = handler
  if type(handler) == "function" then
    text = handler(owner, data)
  end
  if type(text) == "string" then
    say(text)
  end
end

local function act(owner, handler, data)
  if not visit.destroyed[owner.id] and not ticks.have_ended() then
    visit.within({ ticking = owner, names = { self = owner } }, run_handler, owner, handler, data)
  end
end

local function take_due_timer()
  for i, timer in ipairs(story.timers) do
    if timer.due <= story.clock then
      return table.remove(story.timers, i)
    end
  end
end

local function fire_timers()
  for timer in take_due_timer do
    if timer.owner then
      act(timer.owner, timer.owner[timer.handler], timer.data)
    end
  end
end

---Those that act on this player's time. What is with another player acts on theirs.
local function tickers_for(character)
  local here, taken = native.place(character), {}
  for _, other in ipairs(players()) do
    local room = native.place(other)
    if room and room ~= here and not visit.seat_of(other).away then
      taken[room] = true
    end
  end
  local found = {}
  if #visit.taken_seats() == 1 then
    return native.tickers(here)
  end
  for _, ticker in ipairs(native.tickers(here)) do
    if not taken[native.place(ticker) or ticker] then
      found[#found + 1] = ticker
    end
  end
  return found
end

local function run_hooks(ticker)
  for _, hook in ipairs(layers.gather(ticker, "values", "tick")) do
    act(ticker, hook)
  end
end

local function actions_due(ticker)
  if not ticker.speed then
    return 1
  end
  local speed = math.min(ticker:get("speed") or 1, RATE_MAX)
  return math.floor(story.clock * speed + SLACK) - math.floor((story.clock - 1) * speed + SLACK)
end

local function tick(character)
  story.clock = story.clock + 1
  fire_timers()
  for _, ticker in ipairs(tickers_for(character)) do
    for _ = 1, ticker.exempt and 0 or actions_due(ticker) do
      run_hooks(ticker)
    end
  end
end

---Lets one turn's worth of time pass.
---@param character Entity
function ticks.pass(character)
  local owed = story.time_owed + math.max(0, math.min(story.time_rate, RATE_MAX))
  local whole = math.floor(owed + SLACK)
  story.time_owed = owed - whole > SLACK and owed - whole or 0
  for _ = 1, whole do
    tick(character)
  end
end

---@param character Entity
function ticks.run_exempt(character)
  for _, ticker in ipairs(tickers_for(character)) do
    if ticker.exempt then
      run_hooks(ticker)
    end
  end
end

return ticks
