-- Everybody moves at once, so that one player's move can arrive in the middle of another's.
function Init()
  State.public.orders = {}
  State.public.knocks = 0
  State.recipe = { secret = "nutmeg" }
  print("the kitchen is open")
  After(600, "closing")
end

Moves.order = {
  args = {
    Arg.number("cups", 1, 9),
    Arg.choice("drink", { "tea", "coffee", "cocoa" }),
    Arg.several("extras", { "milk", "sugar", "lemon" }, 0, 2),
    Arg.text("note", 40),
  },
  play = function(player, cups, drink, extras, note)
    local order = ("%d %s with %s: %s"):format(cups, drink, table.concat(extras, " and "), note)
    table.insert(State.public.orders, order)
    Say(player, "orders " .. order)
  end,
}

function Moves.knock(player)
  State.public.knocks = State.public.knocks + 1
  Tell(player, "Somebody is coming.")
end

local function drop_tray()
  return State.tray.cups
end

function Moves.stumble()
  State.public.broken = drop_tray()
end

function Timers.closing()
  Game.finish()
end

function Debug()
  State.debugged = (State.debugged or 0) + 1
  print("debugged", State.debugged)
end
