-- The pace at which a challenge shows the dice, cup by cup.
local bids = require("bids")

local reveal = {}

local SECONDS_A_DIE = 0.25 -- as the browser turns them over
local SECONDS_A_PAUSE = 0.5

---@class Showing
---@field delay number When the cup is lifted.
---@field found_before integer How many dice have been counted by then.

---The viewer's own cup comes first, since it holds no surprise.
---@param viewer Player?
---@return table<Player, Showing> showing Empty unless there has been a challenge.
---@return number seconds Until the verdict.
function reveal.plan(viewer)
  local public = State.public
  local showing, seconds, found = {}, SECONDS_A_PAUSE, 0
  for step = 0, public.reveal and Game.players - 1 or -1 do
    local player = ((viewer or 1) + step - 1) % Game.players + 1
    local cup = public.reveal.cups[player]
    if cup then
      showing[player] = { delay = seconds, found_before = found }
      seconds = seconds + #cup * SECONDS_A_DIE + SECONDS_A_PAUSE
      found = found + cup:count(table.unpack(bids.matching(public.bid.face)))
    end
  end
  return showing, seconds
end

return reveal
