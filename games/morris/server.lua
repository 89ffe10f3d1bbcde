-- Nine Men's Morris. Each point of the board is a place, so a drag from one to another is a move.

local board = require("board")

local MEN, SPACING, QUIET_MOVES_MAX = 9, 72, 50
local DESIGNS = { "checker/white", "checker/black" }

local function reserve_of(player)
  return "reserve" .. player
end

local function mark(heatmap, point)
  Lab.mark(heatmap, point:byte(1) - ("a"):byte() + 1, 8 - tonumber(point:sub(2)), 7, 7)
end

function Init()
  local game = State.public
  game.men, game.unplaced, game.left, game.quiet = {}, { MEN, MEN }, { MEN, MEN }, 0
  for _, point in ipairs(board.POINTS) do
    local x, y = (point:byte(1) - ("d"):byte()) * SPACING, (4 - tonumber(point:sub(2))) * SPACING
    Pieces.place(point, { x = x, y = y, w = SPACING, h = SPACING, round = true, outline = false })
    game.men[point] = 0
  end
  for player, y in ipairs({ 328, -316 }) do
    Pieces.place(reserve_of(player), { y = y, w = 532, h = 78, player = player, spread = true })
    Pieces.add({ design = DESIGNS[player], count = MEN }, reserve_of(player))
  end
  Game.turn = 1
end

local function flies(player)
  return Game.options.flying and State.public.left[player] == 3
end

local function is_stuck(player)
  local men = State.public.men
  for _, point in ipairs(board.points_of(men, player)) do
    if #board.steps(men, point, flies(player)) > 0 then
      return false
    end
  end
  return State.public.unplaced[player] == 0
end

local function end_turn(player)
  local game, other = State.public, 3 - player
  Game.phase = nil
  if game.left[other] < 3 then
    Say(other, "has only two men left.")
    Game.win(player)
  elseif is_stuck(other) then
    Say(other, "cannot move.")
    Game.win(player)
  elseif game.quiet >= QUIET_MOVES_MAX then
    Say("Nobody has taken a man for " .. QUIET_MOVES_MAX .. " moves.")
    Game.finish()
  else
    Game.turn = other
  end
end

local function arrive(player, from, to, told)
  local men = State.public.men
  Pieces.top(from):move(to)
  men[to] = player
  if board.in_mill(men, to) and #board.points_of(men, 3 - player) > 0 then
    mark("Mills made", to)
    Lab.count("Mills", 1, player)
    Say(player, told .. ", making a mill.")
    Game.phase = "taking"
  else
    Say(player, told .. ".")
    end_turn(player)
  end
end

local TAKE_FIRST = "You have made a mill: tap a man to take."

local function is_empty(point)
  return State.public.men[point] == 0, "There is a man there already."
end

Moves.place = {
  args = { Arg.choice("point", board.POINTS) },
  drag = { from = reserve_of, to = "point" },
  when = function(player)
    if Game.phase == "taking" then
      return false, TAKE_FIRST
    end
    return State.public.unplaced[player] > 0, "All your men are placed."
  end,
  allow = function(_, point)
    return is_empty(point)
  end,
  play = function(player, point)
    State.public.unplaced[player] = State.public.unplaced[player] - 1
    Lab.use(player, "placed on", point)
    arrive(player, reserve_of(player), point, "places a man on " .. point)
  end,
}

local function own_men(player)
  return board.points_of(State.public.men, player)
end

local function steps(player, from)
  return board.steps(State.public.men, from, flies(player))
end

Moves.move = {
  args = { Arg.choice("from", own_men), Arg.choice("to", steps) },
  drag = { from = "from", to = "to" },
  when = function(player)
    if Game.phase == "taking" then
      return false, TAKE_FIRST
    end
    return State.public.unplaced[player] == 0, "Place all your men first."
  end,
  play = function(player, from, to)
    State.public.men[from], State.public.quiet = 0, State.public.quiet + 1
    arrive(player, from, to, "moves " .. from .. " to " .. to)
  end,
}

Moves.take = {
  phase = "taking",
  args = { Arg.choice("point", board.POINTS) },
  drag = { from = "point" },
  allow = function(player, point)
    local men = State.public.men
    if men[point] ~= 3 - player then
      return false, "Take one of the other side’s men."
    end
    return not board.in_mill(men, point) or board.in_mill(men, board.exposed(men, 3 - player)[1]),
      "A man in a mill is safe while there are others to take."
  end,
  play = function(player, point)
    local game = State.public
    Pieces.clear(point)
    mark("Men taken", point)
    game.men[point], game.left[3 - player], game.quiet = 0, game.left[3 - player] - 1, 0
    Say(player, "takes the man on " .. point .. ".")
    end_turn(player)
  end,
}

function Judge(player)
  return 0.5 + (State.public.left[player] - State.public.left[3 - player]) / (2 * MEN)
end

Bots.miller = require("miller")
