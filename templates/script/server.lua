-- The rules. Everybody sees State.public, each player sees State.private[player], and nobody sees
-- the rest of State.

function Init()
  State.number = math.random(Game.options.highest)
  State.public.low, State.public.high = 1, Game.options.highest
  Game.turn = 1
end

local function low()
  return State.public.low
end

local function high()
  return State.public.high
end

Moves.guess = {
  args = { Arg.number("number", low, high) },
  play = function(player, number)
    if number == State.number then
      State.public.found = number
      Say(player, "guesses " .. number .. ", and is right.")
      return Game.win(player)
    elseif number < State.number then
      State.public.low = number + 1
    else
      State.public.high = number - 1
    end
    Say(player, "guesses " .. number .. (number < State.number and ": too low." or ": too high."))
    Game.next_turn()
  end,
}

-- The `search` bot knows only what its player does, and needs a guess at the rest.
function Imagine()
  State.number = math.random(low(), high())
end
