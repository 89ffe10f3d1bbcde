-- For testing what the server does around a game. Players add to a total in turn, and whoever
-- brings it to 6 wins. The other moves let a test decide what happens.

function Init()
  State.public.total = 0
  Game.turn = 1
end

Moves.add = {
  args = { Arg.number("amount", 1, 2) },
  play = function(player, amount)
    if State.jammed then
      Refuse("The counter is jammed.")
    end
    State.public.total = State.public.total + amount
    Say(player, "adds " .. amount)
    if State.public.total >= 6 then
      return Game.win(player)
    end
    Game.next_turn()
  end,
}

---Makes a move that no bot is offered, since it has no example to say.
---@param play fun(player: Player, text: string)
---@return Move
local function for_people(play)
  return { anytime = true, args = { Arg.text("text", 200, {}) }, play = play }
end

Moves.finish = for_people(function(_, text)
  local scores = {}
  for score in text:gmatch("%d+") do
    scores[#scores + 1] = tonumber(score)
  end
  Game.finish(scores)
end)

Moves.jam = for_people(function(_, text)
  State.jammed = text == "on"
  Game.turn = 2
end)

Moves.keep = for_people(function(player, text)
  Store.set("visits", (Store.get("visits") or 0) + 1)
  Store.set("word", text, player)
  if text == "nothing" then
    Refuse("That is not worth keeping.")
  end
end)

Moves.recall = for_people(function(player)
  Tell(player, (Store.get("visits") or 0) .. " " .. (Store.get("word", player) or "none"))
end)

Moves.wait = for_people(function(_, text)
  local timer, seconds = text:match("(%a+) (.+)")
  After(tonumber(seconds) or 0, timer)
end)

function Timers.ring()
  Say("The bell rings.")
end

function Timers.fail()
  error("the bell is cracked")
end

function Bots.careful()
  return "add", 1
end

function Bots.cheat()
  return "add", 6
end

function Bots.faulty()
  error("no idea")
end

function Bots.stuck()
  while true do
    State.public.total = 0
  end
end
